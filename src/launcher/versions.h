// The downloaded versions, each in a folder of its number. A folder gets that name only when it is whole and
// its game has run, by one rename, so an update that stops anywhere leaves the others as they were.
#pragma once

#include <vector>

#include "base/files.h"
#include "launcher/feed.h"

namespace oiw::launcher {

struct InstalledGame {
    Version version{};
    base::Path program;
};

// The game's program in a folder that is laid out like a release.
base::Path gameProgramIn(const base::Path& folder);

// The newest first.
std::vector<InstalledGame> listVersions(const base::Path& store);

// Then removes all others but the last one. The caller has checked the signature and holds the store's lock.
void addVersion(const base::Path& store, const Version& version, base::ByteSpan zip);

// Removes what an interrupted `addVersion` has left. The caller holds the store's lock.
void removeLeftovers(const base::Path& store);

}  // namespace oiw::launcher
