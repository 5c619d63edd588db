<?php
// As on the Doom Wiki: gadgets and uploads, but no raw HTML. Here anyone may edit and upload.
wfLoadExtension('Gadgets', "$IP/extensions-core/Gadgets/extension.json");
$wgEnableUploads = true;
$wgFileExtensions = ['png', 'gif', 'svg', 'wad'];
$wgGroupPermissions['*']['upload'] = true;
$wgRateLimits = [];

// The wiki talks to no other host, and needs a program only to draw SVG.
$wgPingback = false;
$wgUseInstantCommons = false;
$wgUseImageMagick = false;
$wgUseImageResize = false;
$wgSVGConverter = 'rsvg';
$wgJobRunRate = 0;
$wgCacheDirectory = getenv('WIKI_DATA') . '/cache';
