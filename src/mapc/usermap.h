// A compiled map on disk, as the folder that players put in usermaps.
#pragma once

#include "mapc/compile.h"

namespace oiw::mapc {

// The bytes of NAME.iwd, and of NAME_load.ff.
std::vector<uint8_t> archiveOf(const CompiledMap& map);
std::vector<uint8_t> loadZoneOf(const CompiledMap& map);

// Writes NAME.ff, NAME_load.ff, NAME.iwd and NAME.arena, and gives the path of the first. Throws, before it
// writes anything, rather than replace a zone or archive that the compiler did not make. An edited .arena
// stays.
base::Path writeUsermap(const CompiledMap& map, const base::Path& folder);

// Compiles with the base pack, and writes. The player's install has no part in it, so a source gives the same
// map on any machine.
base::Path compileUsermap(const base::Path& source, const base::Path& folder, const Options& options);

// A draft in the cache folder, with a progress bar.
base::Path compileDraftToCache(const base::Path& source);

}  // namespace oiw::mapc
