<?php
/**
 * Plugin Name: gl-elements
 * Description: 3D models, panoramas and effects in posts: a block, shortcodes, and uploads of model files.
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: gl-elements
 * Update URI: false
 */

namespace GlElements;

defined( 'ABSPATH' ) || exit;

const PLUGIN = __FILE__;

require __DIR__ . '/includes/tags.php';
require __DIR__ . '/includes/authors.php';
require __DIR__ . '/includes/uploads.php';
require __DIR__ . '/includes/companions.php';
require __DIR__ . '/includes/showing.php';
require __DIR__ . '/includes/shortcodes.php';
require __DIR__ . '/includes/block.php';
