// Unpacks a zone or an archive into files that ordinary programs open. docs/formats.md lists them.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "base/jobs.h"
#include "base/progress.h"
#include "formats/zone/zone.h"

namespace oiw::extract {

struct Outcome {
    size_t written = 0;
    size_t absentImages = 0;            // whose pixels are in no archive beside the zone
    std::vector<std::string> failures;  // one line for each asset or file that was left out
};

struct Request {
    base::Path source;  // a .ff, or an .iwd
    base::Path folder;
    base::Progress progress;
    std::function<void(const formats::ZonePlace&)> onAsset;
};

// Writes nothing outside the folder. Throws if the source cannot be read at all.
Outcome extract(const Request& request, base::Jobs& jobs);

}  // namespace oiw::extract
