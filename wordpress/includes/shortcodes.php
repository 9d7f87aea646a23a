<?php
// A shortcode for each tag, with the tag's name and attributes.

namespace GlElements;

function render_shortcode( $given, $content, $tag ) {
	static $depth = 0;
	$attributes = array();
	// WordPress numbers the attributes that have no value.
	foreach ( $given ?: array() as $name => $value ) {
		$attributes[ is_int( $name ) ? strtolower( $value ) : $name ] = is_int( $name ) ? '' : $value;
	}

	// What wpautop has put between children.
	$content = preg_replace( '#(^|\])(?:\s|<br />|</?p>)++(?=\[|$)#', '$1', (string) $content );
	$depth++;
	$children = do_shortcode( $content );
	$depth--;

	if ( $depth || ! in_array( $tag, views(), true ) ) {
		return safe_opening_tag( $tag, $attributes ) . "$children</$tag>";
	}
	$style = size_style( $attributes['height'] ?? '', $attributes['ratio'] ?? '' );
	// The `<div>` ends any paragraph around it, which would otherwise end the view at its first `<div>` or `<p>`.
	return show_views( '<div>' . safe_opening_tag( $tag, $attributes, $style ) . "$children</$tag></div>" );
}

function add_shortcodes() {
	foreach ( array_keys( tags() ) as $tag ) {
		add_shortcode( $tag, __NAMESPACE__ . '\render_shortcode' );
	}
}
add_action( 'init', __NAMESPACE__ . '\add_shortcodes' );
