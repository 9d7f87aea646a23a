<?php
// What users without `unfiltered_html` may write. Shortcodes and blocks are held to the same, whoever wrote them.

namespace GlElements;

/** A shader is code, and any element's text can be one. Credentials would read other sites as the visitor. */
const WITHHELD = '/^(on|shader$|with-credentials$)/';

/** kses checks only the URLs of HTML's own attributes, and ours have them in others too, even in lists. */
function has_no_script_url( string $value ): bool {
	$read = preg_replace( '/[\x00-\x20]+/', '', decode( wp_kses_decode_entities( $value ) ) );
	return 0 === preg_match( '/(java|vb)script:|data:[^,]*,/i', $read );
}

function allow_tags( $allowed, $context ) {
	// An administrator's comment is filtered as a post when it may have been forged.
	if ( 'post' !== $context || doing_filter( 'pre_comment_content' ) ) {
		return $allowed;
	}
	// kses asks again for every tag that it meets.
	static $ours;
	$ours ??= array_map(
		fn( $names ) => array( 'alt' => true ) + array_fill_keys(
			preg_grep( WITHHELD, $names, PREG_GREP_INVERT ),
			array( 'value_callback' => __NAMESPACE__ . '\has_no_script_url' )
		),
		tags()
	);
	return $allowed + array_map( fn( $rules ) => $rules + ( $allowed['span'] ?? array() ), $ours );
}
add_filter( 'wp_kses_allowed_html', __NAMESPACE__ . '\allow_tags', 10, 2 );

// Before kses has taken a `<` or `>` in a value for the end of the tag.
add_filter( 'pre_kses', fn( $html ) => map_tags( (string) $html, fn( $attributes ) => $attributes ), 9 );

// A view's shape. WordPress allows it by itself from 6.2.
add_filter( 'safe_style_css', fn( $names ) => $names ? array_merge( $names, array( 'aspect-ratio' ) ) : $names );

/** An opening tag with those of the attributes that an author could have written. Values are HTML, not yet safe. */
function safe_opening_tag( string $name, array $attributes, string $style = '' ): string {
	$named = array_filter(
		$attributes,
		fn( $value, $key ) => is_string( $value ) && preg_match( '/^[a-z][a-z\d-]*$/D', $key ),
		ARRAY_FILTER_USE_BOTH
	);
	// The style that we add is not the author's, and has what kses would drop.
	$style = trim( "$style;" . safecss_filter_attr( $named['style'] ?? '' ), ';' );
	unset( $named['style'] );
	$tag = wp_kses_post( opening_tag( $name, array_map( fn( $value ) => escape( decode( $value ) ), $named ) ) );
	return $style && $tag ? substr( $tag, 0, -1 ) . ' style="' . escape( $style ) . '">' : $tag;
}
