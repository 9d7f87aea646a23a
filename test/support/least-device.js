// Holds this page's WebGL to the least that WebGL2 guarantees: its minimum limits, and no extension.
const GL = WebGL2RenderingContext;

const LIMITS = {
  MAX_TEXTURE_SIZE: 2048,
  MAX_CUBE_MAP_TEXTURE_SIZE: 2048,
  MAX_RENDERBUFFER_SIZE: 2048,
  MAX_3D_TEXTURE_SIZE: 256,
  MAX_ARRAY_TEXTURE_LAYERS: 256,
  MAX_SAMPLES: 4,
  MAX_DRAW_BUFFERS: 4,
  MAX_ELEMENT_INDEX: 2 ** 24 - 1,
  MAX_VERTEX_ATTRIBS: 16,
  MAX_VERTEX_UNIFORM_VECTORS: 256,
  MAX_FRAGMENT_UNIFORM_VECTORS: 224,
  MAX_UNIFORM_BLOCK_SIZE: 16384,
  MAX_VARYING_VECTORS: 15,
  MAX_VERTEX_TEXTURE_IMAGE_UNITS: 16,
  MAX_TEXTURE_IMAGE_UNITS: 16,
  MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32,
};

const edgeOf = (image) => Math.max(image.videoWidth ?? image.width, image.videoHeight ?? image.height);

/** What each call asks of the limits. */
const DEMANDS = {
  texStorage2D: (_target, _levels, _format, ...size) => ({ MAX_TEXTURE_SIZE: Math.max(...size) }),
  texImage2D: (...args) => ({ MAX_TEXTURE_SIZE: args.length > 6 ? Math.max(args[3], args[4]) : edgeOf(args[5]) }),
  texStorage3D: (target, _levels, _format, width, height, depth) =>
    target === GL.TEXTURE_3D
      ? { MAX_3D_TEXTURE_SIZE: Math.max(width, height, depth) }
      : { MAX_TEXTURE_SIZE: Math.max(width, height), MAX_ARRAY_TEXTURE_LAYERS: depth },
  renderbufferStorage: (_target, _format, ...size) => ({ MAX_RENDERBUFFER_SIZE: Math.max(...size) }),
  renderbufferStorageMultisample: (_target, samples, _format, ...size) => ({
    MAX_SAMPLES: samples,
    MAX_RENDERBUFFER_SIZE: Math.max(...size),
  }),
  viewport: (x, y, width, height) => ({ MAX_RENDERBUFFER_SIZE: Math.max(x + width, y + height) }),
  drawBuffers: ({ length }) => ({ MAX_DRAW_BUFFERS: length }),
  enableVertexAttribArray: (index) => ({ MAX_VERTEX_ATTRIBS: index + 1 }),
  activeTexture: (unit) => ({ MAX_COMBINED_TEXTURE_IMAGE_UNITS: unit - GL.TEXTURE0 + 1 }),
};

/** The lines of a shader that its conditionals keep. */
function liveCode(source) {
  const macros = new Map();
  const holds = (condition) =>
    new Function(
      `return ${condition
        .replace(/defined\W+(\w+)\)?/g, (text, name) => +macros.has(name) + (/^[^(]*\)$/.test(text) ? ')' : ''))
        .replace(/[A-Z_]\w*/g, (name) => macros.get(name) ?? 0)}`,
    )();
  // For each open conditional: whether this branch is kept, and whether an earlier one was.
  const open = [];
  const kept = source.split('\n').filter((line) => {
    const [, directive, rest] = /^\s*#(\w+)\s*(.*)/.exec(line) ?? [];
    if (directive === 'endif') open.pop();
    else if (/^(if|el)/.test(directive)) {
      if (directive.startsWith('if')) open.push({ done: !open.every((branch) => branch.on) });
      const condition = { ifdef: `defined ${rest}`, ifndef: `!defined ${rest}`, else: '1' }[directive] ?? rest;
      const branch = open.at(-1);
      branch.on = !branch.done && holds(condition);
      branch.done ||= branch.on;
    }
    if (!open.every((branch) => branch.on)) return false;
    if (directive === 'define') macros.set(...rest.split(/ (.*)/, 2));
    if (directive === 'undef') macros.delete(rest);
    return !directive;
  });
  return kept.join('\n');
}

const typeName = (type) => Object.keys(GL).find((name) => GL[name] === type);
/** Nothing is packed, so these counts are never below a device's. */
const vectorsIn = (type) => Number(/mat(\d)/i.exec(type)?.[1] ?? 1);
const sum = (terms) => terms.reduce((total, term) => total + term, 0);
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

function demandsOfProgram(gl, program, [vertex, fragment]) {
  const uniforms = listOf(gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS), (i) => gl.getActiveUniform(program, i));
  const count = (code, samplers) =>
    sum(
      uniforms
        .filter(({ name, type }) => code.includes(/\w+/.exec(name)[0]) && /SAMPLER/.test(typeName(type)) === samplers)
        .map(({ size, type }) => size * vectorsIn(typeName(type))),
    );
  const outputs = [...vertex.matchAll(/\b(?:out|VARYING) (\w+) ([\w, ]+)(?:\[(\d+)])?;/g)];
  const inputs = listOf(gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES), (i) => gl.getActiveAttrib(program, i));
  const blocks = listOf(gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS), (i) =>
    gl.getActiveUniformBlockParameter(program, i, gl.UNIFORM_BLOCK_DATA_SIZE),
  );
  return {
    MAX_VERTEX_UNIFORM_VECTORS: count(vertex, false),
    MAX_FRAGMENT_UNIFORM_VECTORS: count(fragment, false),
    MAX_VERTEX_TEXTURE_IMAGE_UNITS: count(vertex, true),
    MAX_TEXTURE_IMAGE_UNITS: count(fragment, true),
    MAX_UNIFORM_BLOCK_SIZE: Math.max(0, ...blocks),
    MAX_VARYING_VECTORS: sum(
      outputs.map(([, type, names, size = 1]) => vectorsIn(type) * names.split(',').length * size),
    ),
    MAX_VERTEX_ATTRIBS: Math.max(
      0,
      ...inputs.map(({ name, type }) => gl.getAttribLocation(program, name) + vectorsIn(typeName(type))),
    ),
  };
}

/**
 * From now on, calls that go over a limit do nothing, and such programs do not link. Gives `refusals`, which lists those
 * and the context's own errors, `most`, which has the highest demand on each limit, and `release`.
 */
export function holdToLeastDevice() {
  const [refusals, most, originals] = [[], {}, {}];
  const allows = (call, demands) =>
    Object.entries(demands).every(([limit, demand]) => {
      most[limit] = Math.max(most[limit] ?? 0, demand);
      return demand <= LIMITS[limit] || !refusals.push(`${call} asked for ${demand} of ${limit}`);
    });
  const replace = (name, replacement) => {
    const original = (originals[name] = GL.prototype[name]);
    GL.prototype[name] = function (...args) {
      return replacement(this, () => original.apply(this, args), ...args);
    };
  };

  for (const [name, demandsOf] of Object.entries(DEMANDS)) {
    replace(name, (_gl, call, ...args) => allows(name, demandsOf(...args)) && call());
  }
  replace('getParameter', (_gl, call, key) => LIMITS[Object.keys(LIMITS).find((name) => GL[name] === key)] ?? call());
  // Tests need this one to start afresh, and nothing is drawn with it.
  replace('getExtension', (_gl, call, name) => (name === 'WEBGL_lose_context' ? call() : null));
  replace('getSupportedExtensions', () => ['WEBGL_lose_context']);
  replace('getProgramParameter', (gl, call, program, key) => {
    const answer = call();
    if (key !== gl.LINK_STATUS || !answer) return answer;
    const shaders = gl.getAttachedShaders(program);
    const codeOf = (type) =>
      liveCode(gl.getShaderSource(shaders.find((shader) => gl.getShaderParameter(shader, gl.SHADER_TYPE) === type)));
    return allows('linkProgram', demandsOfProgram(gl, program, [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map(codeOf)));
  });
  // The browser itself refuses what needs an extension. Each frame ends with the canvas bound.
  replace('bindFramebuffer', (gl, call, _target, framebuffer) => {
    const error = !framebuffer && gl.getError();
    if (error && error !== gl.CONTEXT_LOST_WEBGL) refusals.push(typeName(error));
    call();
  });
  return { refusals, most, release: () => Object.assign(GL.prototype, originals) };
}
