<?php
// The 3D model block. Posts store its settings and a plain link (see block/save.js); the viewer is added here.

namespace GlElements;

function viewer_tag( array $block ): string {
	$style = size_style( $block['height'] ?? '', $block['ratio'] ?? '' );
	return safe_opening_tag( 'gl-model-viewer', $block['viewer'] ?? array(), $style );
}

/** The link stays inside the viewer, for feeds and for visitors without scripts. */
function render_model_block( $block, $saved ) {
	$wrap = fn( $found ) => $found[1] . viewer_tag( $block ) . "$found[2]</gl-model-viewer>";
	return preg_replace_callback( '#^(\s*<figure[^<>]*>)\s*(<a\s.*?</a>)#s', $wrap, $saved );
}

function register_block() {
	$folder = dirname( PLUGIN ) . '/block';
	$needs  = array(
		'save'     => array( 'wp-block-editor', 'wp-element' ),
		'preview'  => array( 'wp-api-fetch', 'wp-element' ),
		'picker'   => array( 'wp-api-fetch', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-i18n' ),
		'settings' => array( 'wp-block-editor', 'wp-components', 'wp-element', 'wp-i18n' ),
		'editor'   => array( 'wp-blocks', 'gl-elements-save', 'gl-elements-preview', 'gl-elements-picker', 'gl-elements-settings' ),
	);
	foreach ( $needs as $name => $handles ) {
		wp_register_script( "gl-elements-$name", plugins_url( "block/$name.js", PLUGIN ), $handles, filemtime( "$folder/$name.js" ), true );
	}
	wp_add_inline_script( 'gl-elements-save', 'var glElementsBlock = ' . wp_json_encode( array( 'scriptUrl' => script_url() ) ), 'before' );
	register_block_type( $folder, array( 'render_callback' => __NAMESPACE__ . '\render_model_block' ) );
}
add_action( 'init', __NAMESPACE__ . '\register_block' );

/** The editor shows what a visitor would get: the companions, and nothing that the block's author may not write. */
function register_preview() {
	$text  = array( 'type' => 'string' );
	$route = array(
		'methods'             => 'POST',
		'args'                => array( 'viewer' => array( 'type' => 'object' ), 'height' => $text, 'ratio' => $text ),
		'permission_callback' => fn() => current_user_can( 'edit_posts' ) || current_user_can( 'edit_pages' ) || current_user_can( 'edit_theme_options' ),
		'callback'            => fn( $request ) => array( 'html' => show_views( viewer_tag( $request->get_params() ) ) ),
	);
	register_rest_route( 'gl-elements/v1', '/preview', $route );
}
add_action( 'rest_api_init', __NAMESPACE__ . '\register_preview' );
