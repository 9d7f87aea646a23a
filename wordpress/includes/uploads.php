<?php
// Lets model files into the media library, if they are what their names say.

namespace GlElements;

/**
 * By extension: the media type, and a pattern for the file's start. HDR and KTX2 are no `image/` here, or WordPress
 * would offer them wherever it wants a picture.
 */
const FILE_TYPES = array(
	'glb'  => array( 'model/gltf-binary', '/^glTF/' ),
	'gltf' => array( 'model/gltf+json', '/^\s*{\s*"/' ),
	'bin'  => array( 'application/gltf-buffer', '/[\x00-\x08]/' ),
	'obj'  => array( 'model/obj', '/(*ANYCRLF)^[ \t]*(v[tn]?[ \t]+[-+.\d]|mtllib\s)/im' ),
	'mtl'  => array( 'model/mtl', '/(*ANYCRLF)^[ \t]*newmtl\s/im' ),
	// A binary STL has no signature, but the top byte of its triangle count is lower than any in text.
	'stl'  => array( 'model/stl', '/^[ \t]*solid\b|\A.{83}[\x00-\x02]/ims' ),
	'ply'  => array( 'model/x-ply', '/^\s*ply\s/i' ),
	'usdz' => array( 'model/vnd.usdz+zip', '/^PK\x03\x04.{26}[^\x00]+\.usd/s' ),
	'hdr'  => array( 'application/x-radiance-hdr', '/^#\?[A-Z]/' ),
	'ktx2' => array( 'application/x-ktx2', '/^\xABKTX 20\xBB/' ),
);

/** Servers send these files with no type, and a browser then takes one that starts with a tag for a page. */
const STARTS_AS_MARKUP = '/^\s*<(\?xml|\?=|[!a-z][\w-]*[\s>])/i';
/** Long enough not to be in binary data by chance. */
const CODE             = '/<(\?php\s|script[\s>\/])/i';
const CHUNK_BYTES      = 1 << 20;

function extension_of( string $name ): string {
	return strtolower( pathinfo( $name, PATHINFO_EXTENSION ) );
}

/** Why a file of one of our types is refused, or nothing. `$read( $offset, $length )` gives its bytes. */
function refusal( string $name, callable $read ): string {
	$extension = extension_of( $name );
	if ( ! isset( FILE_TYPES[ $extension ] ) ) {
		return '';
	}
	$start = preg_replace( '/^\xEF\xBB\xBF/', '', $read( 0, CHUNK_BYTES ) );
	$sound = preg_match( FILE_TYPES[ $extension ][1], $start ) && ! preg_match( STARTS_AS_MARKUP, $start );
	// Chunks overlap, so that no word is cut in two.
	for ( $at = 0; $sound && '' !== ( $chunk = $read( $at, CHUNK_BYTES + 8 ) ); $at += CHUNK_BYTES ) {
		$sound = ! preg_match( CODE, $chunk );
	}
	/* translators: %s: a file name's extension, such as glb. */
	$message = __( 'This is not a valid .%s file, or it has HTML or PHP in it.', 'gl-elements' );
	return $sound ? '' : sprintf( $message, $extension );
}

function file_refusal( string $name, string $path ): string {
	$read = fn( $at, $length ) => is_file( $path ) && $at < filesize( $path )
		? file_get_contents( $path, false, null, $at, $length )
		: '';
	return refusal( $name, $read );
}

// Not `upload_mimes`, so that a network's own list of file types still has the last word.
add_filter( 'mime_types', fn( $types ) => $types + array_map( fn( $type ) => $type[0], FILE_TYPES ) );

/** WordPress wants PHP's guess at the type to agree, and PHP knows few of these. */
function check_type( $checked, $path, $name, $types ) {
	$named = wp_check_filetype( $name, $types );
	if ( ! isset( FILE_TYPES[ extension_of( $name ) ] ) || ! in_array( $named['type'], get_allowed_mime_types(), true ) ) {
		return $checked;
	}
	return ( file_refusal( $name, $path ) ? array( 'ext' => false, 'type' => false ) : $named ) + $checked;
}
add_filter( 'wp_check_filetype_and_ext', __NAMESPACE__ . '\check_type', 10, 4 );

/** WordPress would only say that the file's type is not allowed. */
function explain_refusal( $file ) {
	$refusal = empty( $file['error'] ) ? file_refusal( $file['name'], $file['tmp_name'] ) : '';
	return $refusal ? array( 'error' => $refusal ) + $file : $file;
}
add_filter( 'wp_handle_upload_prefilter', __NAMESPACE__ . '\explain_refusal' );
add_filter( 'wp_handle_sideload_prefilter', __NAMESPACE__ . '\explain_refusal' );

/** XML-RPC uploads this way, which looks at nothing but the name. */
function check_bits( $upload ) {
	$read = fn( $at, $length ) => (string) substr( (string) $upload['bits'], $at, $length );
	return is_array( $upload ) ? ( refusal( $upload['name'], $read ) ?: $upload ) : $upload;
}
add_filter( 'wp_upload_bits', __NAMESPACE__ . '\check_bits' );
