<?php
// The library's tags, and how they are found in HTML and written into it.

namespace GlElements;

/** Each tag's attributes. The build makes the file from custom-elements.json. */
function tags(): array {
	static $tags;
	return $tags ??= wp_json_file_decode( dirname( PLUGIN ) . '/tags.json', array( 'associative' => true ) );
}

/** The names of the tags that can show a picture of their own. */
function views(): array {
	return array_keys( array_filter( tags(), fn( $names ) => in_array( 'camera-controls', $names, true ) ) );
}

/** Replaces each outermost view, children and all, by what `$change` makes of it. */
function map_views( string $html, callable $change ): string {
	if ( false === stripos( $html, '<gl-' ) ) {
		return $html;
	}
	$pattern = '#<(' . implode( '|', views() ) . ')(?=[\s/>])(?:[^<]++|<(?!/\1\s*>))*+(?:</\1\s*>)?#i';
	return preg_replace_callback( $pattern, fn( $view ) => $change( $view[0] ), $html ) ?? $html;
}

/**
 * Replaces the attributes of each of our opening tags by what `$change` makes of them and the tag's name.
 * Values are HTML, as they stand between double quotes. They come with `<` and `>` escaped, since kses and
 * wptexturize take those for the ends of a tag.
 */
function map_tags( string $html, callable $change ): string {
	if ( false === stripos( $html, '<gl-' ) ) {
		return $html;
	}
	$attribute = '([\w:.-]++)(?:\s*=\s*(?|"([^"]*+)"|\'([^\']*+)\'|([^\s"\'<>]++)))?';
	$rewrite   = function ( $tag ) use ( $attribute, $change ) {
		preg_match_all( "#$attribute#", $tag[2], $found, PREG_SET_ORDER );
		$attributes = array();
		foreach ( $found as $each ) {
			$value = strtr( $each[2] ?? '', array( '<' => '&lt;', '>' => '&gt;', '"' => '&quot;' ) );
			$attributes[ strtolower( $each[1] ) ] ??= $value;
		}
		$name = strtolower( $tag[1] );
		return opening_tag( $name, $change( $attributes, $name ) );
	};
	$pattern   = '#<(' . implode( '|', array_keys( tags() ) ) . ")((?:\s++$attribute)*+)\s*/?>#i";
	return preg_replace_callback( $pattern, $rewrite, $html ) ?? $html;
}

/** Names and values must be safe as HTML already. */
function opening_tag( string $name, array $attributes ): string {
	$pairs = array_map( fn( $key, $value ) => " $key=\"$value\"", array_keys( $attributes ), $attributes );
	return "<$name" . implode( $pairs ) . '>';
}

/** Text as an attribute's value. Brackets are escaped too, or they would be read as a shortcode later. */
function escape( string $text ): string {
	return strtr( htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ), array( '[' => '&#91;', ']' => '&#93;' ) );
}

function decode( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** The style of a view that has its size before the script has come. A height overrides a ratio. */
function size_style( string $height, string $ratio ): string {
	if ( preg_match( '/^[\d.]+([a-z]*)$/D', $height, $found ) ) {
		return "display:block;height:$height" . ( $found[1] ? '' : 'px' );
	}
	$valid = preg_match( '#^[\d.]+( ?[/:] ?[\d.]+)?$#D', $ratio );
	return 'display:block;aspect-ratio:' . ( $valid ? strtr( $ratio, ':', '/' ) : '16/9' );
}
