// Builds the package for another project that installs it from git or from a folder. npm also runs this for an install
// in the checkout itself, which needs no build, and for `npm pack`, which has just made one.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

if (realpathSync(process.env.INIT_CWD ?? '.') !== realpathSync('.')) execSync('npm run build', { stdio: 'inherit' });
