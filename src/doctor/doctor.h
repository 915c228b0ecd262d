// Examines an install: reads each zone and archive, decodes what is in them, resolves the names that the
// engine relies on, and loads each map. It only reads, and no bad file stops it.
#pragma once

#include <vector>

#include "assets/asked_name.h"
#include "base/files.h"
#include "base/jobs.h"
#include "base/progress.h"
#include "doctor/report.h"

namespace oiw::doctor {

struct Request {
    base::Path install;
    std::vector<assets::AskedName> names;
    base::Progress progress;  // may throw, to stop the examination
    std::string game;         // its id, for an install too damaged to tell; may be empty
};

// Throws if the folder is no install of one of the four games, even a damaged one.
Report examine(const Request& request, base::Jobs& jobs);

}  // namespace oiw::doctor
