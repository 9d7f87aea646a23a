import { showAndPick } from './three-pick-stage.js';

showAndPick();
