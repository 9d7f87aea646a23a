// A WordPress of its own in a temporary folder: Debian's files, a MariaDB on a socket there, and PHP on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { needPackages } from '../../../scripts/debian.js';

export const PASSWORD = 'only for this test';

const phpLiteral = (value) =>
  `json_decode(base64_decode('${Buffer.from(JSON.stringify(value)).toString('base64')}'), true)`;

/** WordPress asks other sites for updates and news, and sends mail. */
const OFFLINE = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
remove_action('wp_head', 'print_emoji_detection_script', 7);
`;

export class Site {
  #folder = mkdtempSync(join(tmpdir(), 'gl-wordpress-'));
  #servers = [];
  root = join(this.#folder, 'site');
  url;

  async start() {
    const themes = ['twentytwentythree', 'twentytwentyone'].map((name) => `wordpress-theme-${name}`);
    needPackages('mariadb-server', 'php-cli', 'php-mysql', 'php-gd', 'php-xml', 'wordpress', ...themes);
    process.once('exit', () => this.#kill());
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
    const filter = (path) => !/\/(wp-content\/(languages|plugins\/akismet)|\.htaccess|wp-config\.php)$/.test(path);
    cpSync('/usr/share/wordpress', this.root, { recursive: true, dereference: true, filter });

    const socket = join(this.#folder, 'db.sock');
    const database = [
      '--no-defaults',
      `--datadir=${this.#folder}/db`,
      `--user=${userInfo().username}`,
      '--innodb-log-file-size=8M',
      '--innodb-flush-log-at-trx-commit=0',
    ];
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], { stdio: 'pipe' });
    await this.#serve('/usr/sbin/mariadbd', [...database, '--skip-networking', `--socket=${socket}`], /ready for conn/);
    const limits = ['upload_max_filesize=32M', 'post_max_size=32M', 'opcache.enable_cli=1', 'max_execution_time=0'];
    const php = [...limits.flatMap((limit) => ['-d', limit]), '-S', '127.0.0.1:0', '-t', this.root];
    [this.url] = await this.#serve('php', php, /http:\/\/127\.0\.0\.1:\d+/);
    this.#install(socket);
  }

  /** Starts a server in a process group of its own, and waits until it prints `ready`. */
  #serve(command, options, ready) {
    const env = { ...process.env, PHP_CLI_SERVER_WORKERS: '3' };
    const server = spawn(command, options, { detached: true, stdio: ['ignore', 'ignore', 'pipe'], env });
    this.#servers.push(server);
    let log = '';
    return new Promise((resolve, reject) => {
      server.stderr.on('data', (text) => ready.test(log) || (ready.test((log += text)) && resolve(ready.exec(log))));
      server.on('error', reject).on('exit', () => reject(new Error(`${command} stopped:\n${log}`)));
    });
  }

  #install(socket) {
    const constants = {
      DB_NAME: 'test',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_HOST: `localhost:${socket}`,
      DB_CHARSET: 'utf8mb4',
      WP_HOME: this.url,
      WP_SITEURL: this.url,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      AUTOMATIC_UPDATER_DISABLED: true,
      FS_METHOD: 'direct',
      WP_DEBUG: true,
      WP_DEBUG_DISPLAY: false,
      WP_DEBUG_LOG: join(this.#folder, 'php.log'),
    };
    writeFileSync(constants.WP_DEBUG_LOG, '');
    writeFileSync(
      join(this.root, 'wp-config.php'),
      `<?php foreach (${phpLiteral(constants)} as $name => $value) define($name, $value);
      $table_prefix = 'wp_';
      require_once ABSPATH . 'wp-settings.php';`,
    );
    mkdirSync(join(this.root, 'wp-content/mu-plugins'));
    writeFileSync(join(this.root, 'wp-content/mu-plugins/offline.php'), OFFLINE);
    this.php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install('Test site', 'administrator', 'administrator@example.test', false, '', $input);
      foreach (['author', 'neighbour'] as $name)
        wp_insert_user(['user_login' => $name, 'user_email' => "$name@example.test", 'user_pass' => $input, 'role' => 'author']);`,
      PASSWORD,
      "define('WP_INSTALLING', true);",
    );
  }

  /** Runs PHP inside WordPress, with `input` as `$input`, and gives what it returns. */
  php(code, input = null, before = '') {
    const program = `<?php ${before}
      $_SERVER['HTTP_HOST'] = '${new URL(this.url).host}';
      require '${this.root}/wp-load.php';
      echo json_encode((function ($input) { ${code} })(${phpLiteral(input)}));`;
    return JSON.parse(execFileSync('php', { input: program, encoding: 'utf8' }));
  }

  /** PHP's errors, warnings and notices about the plugin. */
  get complaints() {
    const lines = readFileSync(join(this.#folder, 'php.log'), 'utf8').split('\n');
    return lines.filter((line) => /plugins\/gl-elements|GlElements|Fatal|called incorrectly/.test(line));
  }

  #kill() {
    const running = this.#servers
      .splice(0)
      .filter((server) => server.pid && server.exitCode === null && !server.signalCode);
    for (const { pid } of running) process.kill(-pid, 'SIGKILL');
    return running;
  }

  async stop() {
    await Promise.all(this.#kill().map((server) => once(server, 'exit')));
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
