/** How a slider is moved, between 0.1 and 0.9. Our pages get the text of this function. */
export const swing = (seconds) => 0.5 + 0.4 * Math.sin(4 * seconds);
