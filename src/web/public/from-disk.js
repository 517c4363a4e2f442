// Opened from a disk, the site may not load its own modules. The single file beside it needs none.
if (location.protocol === "file:") location.replace(`recreio.html${location.hash}`);
