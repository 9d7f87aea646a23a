<?php
// Finds the files that a model refers to, which WordPress has renamed, scaled or put in another month's folder.

namespace GlElements;

/** Attachments' meta keys: the name that a file came with, and each name that it refers to. Sites have these stored. */
const NAME_META  = '_gl_elements_name';
const NEEDS_META = '_gl_elements_needs';

const MOST_NEEDS = 500;

/** Holds the name of the file that is being uploaded until its attachment exists. */
function arriving_name( string $next = '' ): string {
	static $name = '';
	[ $held, $name ] = array( $name, $next );
	return $held;
}

function note_name( $file ) {
	arriving_name( empty( $file['error'] ) ? $file['name'] : '' );
	return $file;
}
add_filter( 'wp_handle_upload_prefilter', __NAMESPACE__ . '\note_name', 11 );
add_filter( 'wp_handle_sideload_prefilter', __NAMESPACE__ . '\note_name', 11 );

function record_upload( $id ) {
	$path = (string) get_attached_file( $id );
	$name = arriving_name();
	$name = extension_of( $name ) === extension_of( $path ) ? $name : wp_basename( $path );
	add_post_meta( $id, NAME_META, wp_slash( $name ) );
	$names = array_map( fn( $each ) => preg_replace( '#.*[/\\\\]#', '', trim( $each ) ), references_in( $path ) );
	// `resources` has no way to write a name with these in it.
	foreach ( array_slice( array_unique( preg_grep( '/^[^;=]{1,255}$/', $names ) ), 0, MOST_NEEDS ) as $each ) {
		add_post_meta( $id, NEEDS_META, wp_slash( $each ) );
	}
}
add_action( 'add_attachment', __NAMESPACE__ . '\record_upload' );

/** The paths that a file may refer to. One too many does no harm, since the library asks only for what it needs. */
function references_in( string $path ): array {
	$patterns = array(
		'gltf' => '/"uri"\s*:\s*("(?!data:)(?:[^"\\\\]|\\\\.){1,1000}+")/',
		'obj'  => '/(*ANYCRLF)^(?:\xEF\xBB\xBF)?[ \t]*mtllib[ \t]+(.{1,1000})/im',
		'mtl'  => '/(*ANYCRLF)^[ \t]*(?:map_\w+|bump|norm|disp|refl)[ \t]+(.{1,1000})/im',
	);
	$kind     = str_replace( 'glb', 'gltf', extension_of( $path ) );
	if ( ! isset( $patterns[ $kind ] ) || ! is_file( $path ) ) {
		return array();
	}
	$found = array();
	// In overlapping pieces, since a model may be larger than PHP's memory.
	for ( $at = 0; $at < filesize( $path ) && count( $found ) < MOST_NEEDS; $at += CHUNK_BYTES ) {
		preg_match_all( $patterns[ $kind ], file_get_contents( $path, false, null, $at, CHUNK_BYTES + 4096 ), $matches );
		$found = array_unique( array_merge( $found, $matches[1] ) );
	}
	if ( 'gltf' === $kind ) {
		return array_map( fn( $uri ) => rawurldecode( strtok( (string) json_decode( $uri ), '?' ) ), $found );
	}
	return array_merge( ...array_map( __NAMESPACE__ . '\names_on_line', array_slice( $found, 0, MOST_NEEDS ) ) );
}

/** A name may have spaces in it, and options or other names before it. So: each run of words that ends like a file. */
function names_on_line( string $line ): array {
	$words = array_slice( explode( ' ', strtr( $line, array( '"' => '', "\t" => ' ' ) ) ), 0, 24 );
	$names = array();
	foreach ( array_keys( preg_grep( '/\.[a-z]\w*$/i', $words ) ) as $last ) {
		for ( $first = $last; $first >= 0; $first-- ) {
			$names[] = implode( ' ', array_slice( $words, $first, $last - $first + 1 ) );
		}
	}
	return $names;
}

/** The attachment at a URL of this site, or 0. */
function attachment_at( string $url ): int {
	static $known = array();
	$url = preg_replace( '/[?#].*/s', '', trim( $url ) );
	return $known[ $url ] ??= attachment_url_to_postid( rawurldecode( \WP_Http::make_absolute_url( $url, home_url( '/' ) ) ) );
}

/** By name, the URL of each file that an attachment needs, or that its material libraries do. */
function companions_of( int $id, bool $deeper = true ): array {
	$needs = $id ? get_post_meta( $id, NEEDS_META ) : array();
	if ( ! $needs ) {
		return array();
	}
	$model = get_post( $id );
	// Only the same user's files, so that nobody can change another's model.
	$uploads = get_posts(
		array(
			'post_type'   => 'attachment',
			'author__in'  => array( $model->post_author ),
			'numberposts' => -1,
			'orderby'     => 'ID',
			'order'       => 'ASC',
			'meta_query'  => array( array( 'key' => array( NAME_META, NEEDS_META ), 'compare_key' => 'IN', 'value' => $needs ) ),
		)
	);
	$fold    = fn( $name ) => strtolower( remove_accents( $name ) );
	$by_name = array();
	foreach ( $uploads as $upload ) {
		foreach ( array( NAME_META, NEEDS_META ) as $key ) {
			foreach ( get_post_meta( $upload->ID, $key ) as $name ) {
				$by_name[ $fold( $name ) ][ $key ][ $upload->ID ] = $upload;
			}
		}
	}
	$urls = array();
	foreach ( $needs as $name ) {
		$known = $by_name[ $fold( $name ) ] ?? array();
		if ( isset( $known[ NAME_META ] ) ) {
			$file          = choose_file( $model, $known[ NEEDS_META ] ?? array(), $known[ NAME_META ] );
			$urls[ $name ] = wp_get_original_image_url( $file->ID ) ?: wp_get_attachment_url( $file->ID );
			$urls         += $deeper ? companions_of( $file->ID, false ) : array();
		}
	}
	return $urls;
}

/**
 * Many models have a "scene.bin". If each that needs one came with one, they pair up in order. Otherwise the model's is
 * the one uploaded nearest to it in time. Both lists are by ID.
 */
function choose_file( \WP_Post $model, array $models, array $files ): \WP_Post {
	if ( count( $models ) === count( $files ) ) {
		return array_combine( array_keys( $models ), $files )[ $model->ID ] ?? reset( $files );
	}
	$distance = fn( $file ) => array(
		abs( strtotime( $file->post_date_gmt ) - strtotime( $model->post_date_gmt ) ),
		abs( $file->ID - $model->ID ),
	);
	usort( $files, fn( $a, $b ) => $distance( $a ) <=> $distance( $b ) );
	return $files[0];
}
