<?php
// Uploads are kept outside MediaWiki's own folder, so PHP's server needs telling where they are.
$path = urldecode(parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH));
if ($path === '/favicon.ico') {
    http_response_code(204);
    return true;
}
$file = getenv('WIKI_DATA') . $path;
if (!str_starts_with($path, '/images/') || str_contains($path, '..') || !is_file($file)) {
    return false;
}
header('Content-Type: ' . mime_content_type($file));
readfile($file);
