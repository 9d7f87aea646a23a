import { html } from 'lit';
import { fire } from '../../core/events.js';
import type { Feature } from '../../core/features.js';
import { iconButton, Panels, textButton } from '../../hud/panels.js';
import type { Strings } from '../../hud/strings.js';
import { droppedPaths } from '../../model/opener.js';
import type { ViewerModel } from '../features.js';

const FILES_ICON = 'M12 15V5M8 9l4-4 4 4M5 15v4h14v-4';
const FOLDER_ICON = 'M4 7v11h16V9h-8l-2-3H4z';
/** Whoever drops their whole disk by mistake should not wait for it to be listed. */
const MOST_FILES = 20_000;

async function addEntry(files: File[], entry: FileSystemEntry): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    droppedPaths.set(file, entry.fullPath.slice(1));
    return void files.push(file);
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a hundred or so at a time, and then none.
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries; files.length < MOST_FILES && (entries = await next()).length;) {
    await Promise.allSettled(entries.filter(({ name }) => name[0] !== '.').map((inner) => addEntry(files, inner)));
  }
}

/** Call it during the event, after which the browser empties the transfer. */
async function filesIn({ items }: DataTransfer): Promise<File[]> {
  const files: File[] = [];
  const listings = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? addEntry(files, entry) : file && files.push(file);
  });
  await Promise.allSettled(listings);
  return files;
}

/** `droppable`: takes files that are dropped on the viewer or, as on a phone, chosen with its buttons. */
export default function drop(model: ViewerModel): Feature {
  const { stage, tag } = model;
  const listening = new AbortController();
  let over = false;

  function take(files: File[]) {
    if (!files.length || !tag.stage) return;
    fire(tag, 'files-drop', { files });
    model.open(files);
  }

  // It has no `accept`, with which a phone greys out every kind of file that it does not know.
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, hidden: true });
  input.onchange = () => {
    take([...input.files!]);
    input.value = '';
  };
  const choose = (folder: boolean) => () => Object.assign(input, { webkitdirectory: folder }).click();

  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = 'copy';
    over = /enter|over/.test(event.type);
    stage.host.requestUpdate();
    if (event.type === 'drop') stage.track(filesIn(event.dataTransfer).then(take));
  }

  const isBare = () => !model.instance && stage.status.progress === undefined && !stage.status.errors.length;
  const invitation = (strings: Strings) => [
    html`<span class="plate">${strings.drop}</span>`,
    textButton(strings.files, choose(false)),
    textButton(strings.folder, choose(true)),
  ];
  const remove = stage.service(Panels).add({
    drop: (strings) =>
      over || isBare()
        ? html`<div part="drop" ?data-over=${over}>${isBare() ? invitation(strings) : null}</div>`
        : null,
    open: (strings) =>
      isBare() || stage.values.hud === 'none'
        ? null
        : [
            iconButton('files', strings.files, FILES_ICON, choose(false)),
            iconButton('folder', strings.folder, FOLDER_ICON, choose(true)),
          ],
  });
  stage.host.renderRoot.append(input);
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
    tag.addEventListener(type, onDrag, { signal: listening.signal });
  }
  return {
    dispose() {
      listening.abort();
      input.remove();
      remove();
    },
  };
}
