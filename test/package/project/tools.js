/** Gives the tests one of this project's packages. */
export const load = (name) => import(name);
