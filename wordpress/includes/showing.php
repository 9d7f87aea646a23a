<?php
// What happens to a view on its way to a visitor, however it was written.

namespace GlElements;

function script_url(): string {
	$path = 'dist/gl-elements.min.js';
	return add_query_arg( 'ver', filemtime( dirname( PLUGIN ) . "/$path" ), plugins_url( $path, PLUGIN ) );
}
add_action( 'init', fn() => wp_register_script( 'gl-elements', script_url(), array(), null, true ) );

/** Names the decoders' folder, so that they are found even when a caching plugin has moved the script. */
function name_decoders( $tag, $handle ) {
	$folder = esc_url( plugins_url( 'dist/', PLUGIN ) );
	return 'gl-elements' === $handle ? str_replace( ' src=', " data-gl-decoders=\"$folder\" src=", $tag ) : $tag;
}
add_filter( 'script_loader_tag', __NAMESPACE__ . '\name_decoders', 10, 2 );

/** Loads the script if the HTML has a view, and points each view at the right files. Doing it twice changes nothing. */
function show_views( $html ) {
	// An excerpt is made by rendering the post and stripping its tags.
	if ( ! is_string( $html ) || doing_filter( 'get_the_excerpt' ) ) {
		return $html;
	}
	return map_views(
		$html,
		function ( $view ) {
			wp_enqueue_script( 'gl-elements' );
			return with_resources( map_tags( $view, __NAMESPACE__ . '\with_whole_images' ) );
		}
	);
}

/** WordPress hands out a copy of at most 2560 pixels, which is too few for a panorama. */
function with_whole_images( array $attributes ): array {
	$original = fn( $url ) => ( $id = attachment_at( $url[0] ) ) && ( $whole = wp_get_original_image_url( $id ) )
		? esc_url( $whole )
		: $url[0];
	foreach ( array_diff_key( $attributes, array_flip( array( 'poster', 'href', 'style', 'resources' ) ) ) as $name => $value ) {
		if ( str_contains( $value, '-scaled.' ) ) {
			$attributes[ $name ] = preg_replace_callback( '/(?<![^\s,])[^\s,]+-scaled\.\w+/', $original, $value );
		}
	}
	return $attributes;
}

/** Adds the companions of the view's models to its `resources`, after any that it has. */
function with_resources( string $view ): string {
	static $companions = array();
	$urls = array();
	$find = function ( $attributes, $tag ) use ( &$urls, &$companions ) {
		foreach ( in_array( 'mtl', tags()[ $tag ], true ) ? array( 'src', 'mtl' ) : array() as $name ) {
			$id    = empty( $attributes[ $name ] ) ? 0 : attachment_at( decode( $attributes[ $name ] ) );
			$urls += $companions[ $id ] ??= companions_of( $id );
		}
		return $attributes;
	};
	map_tags( $view, $find );

	$add = function ( $attributes ) use ( &$urls ) {
		if ( $urls ) {
			$pairs = array_filter( explode( ';', decode( $attributes['resources'] ?? '' ) ) );
			$given = array_map( fn( $pair ) => strtolower( wp_basename( trim( explode( '=', $pair )[0] ) ) ), $pairs );
			foreach ( $urls as $name => $url ) {
				if ( ! in_array( strtolower( $name ), $given, true ) ) {
					$pairs[] = "$name=$url";
				}
			}
			$attributes['resources'] = escape( implode( ';', $pairs ) );
		}
		// Only the first tag is the view.
		$urls = array();
		return $attributes;
	};
	return map_tags( $view, $add );
}

/** wpautop would end a view at its first blank line, but it leaves what is in a `<pre>` alone. */
const SHIELD = array( '<pre data-gl-shield>', '<wbr data-gl-shield></pre>' );

function shield( string $view ): string {
	$closed = preg_match( '#</gl-[a-z-]+\s*>$#iD', $view );
	// With the space, wpautop does not take the end of the view's own `<pre>` for the end of ours.
	return $closed ? SHIELD[0] . str_replace( '</pre>', '</pre >', $view ) . SHIELD[1] : $view;
}

function show_shielded_views( $html ) {
	return is_string( $html ) ? map_views( show_views( $html ), __NAMESPACE__ . '\shield' ) : $html;
}

// wpautop and wptexturize run at 10, after blocks and before shortcodes.
foreach ( array( 'the_content', 'the_excerpt', 'widget_text_content', 'term_description' ) as $filter ) {
	add_filter( $filter, __NAMESPACE__ . '\show_shielded_views', 9 );
	add_filter( $filter, fn( $html ) => is_string( $html ) ? str_replace( SHIELD, '', $html ) : $html, 10 );
}
// Every block of a post, a widget or a template, and the older Text and Custom HTML widgets.
add_filter( 'render_block', __NAMESPACE__ . '\show_views' );
add_filter( 'widget_text', __NAMESPACE__ . '\show_views' );
