// Gathering from disk what a match's bots are taught.
#pragma once

#include "base/files.h"
#include "server/options.h"

namespace oiw::base {
class Jobs;
}

namespace oiw::bots {
struct Schooling;
}

namespace oiw::server {

// Both throw for a file that cannot be used.
void takeBotProfile(MatchOptions& options, const base::Path& file);
void takeAimNetwork(MatchOptions& options, const base::Path& file);

// Those two, and what this machine's demos teach. A level without a name learns nothing from them.
bots::Schooling schoolingFor(const MatchOptions& options, const std::string& map, base::Jobs& jobs,
                             const base::Path& cacheFolder);

}  // namespace oiw::server
