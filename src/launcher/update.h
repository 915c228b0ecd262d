// From the feed to a new version in the store.
#pragma once

#include <optional>
#include <string>

#include "base/files.h"
#include "launcher/feed.h"

namespace oiw::launcher {

struct Channel {
    std::string feed;  // empty for no updates
    std::string publicKey;
    std::string platform;
    long feedTimeLimitMs = 1200;
};

// Adds the feed's release, unless `newest` is as new. Throws where that fails, with the store as it was.
void update(const Channel& channel, const base::Path& store, const std::optional<Version>& newest);

}  // namespace oiw::launcher
