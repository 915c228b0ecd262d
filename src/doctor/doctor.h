// Examines an install: reads each zone and archive, decodes what is in them, resolves the names that the
// engine relies on, and loads each map. It only reads, and no bad file stops it.
#pragma once

#include <vector>

#include "assets/asked_name.h"
#include "base/files.h"
#include "base/jobs.h"
#include "base/progress.h"
#include "doctor/report.h"
#include "sim/characters.h"

namespace oiw::doctor {

struct Request {
    base::Path install;
    std::vector<assets::AskedName> names;
    base::Progress progress;                 // may throw, to stop the examination
    std::string game;                        // its id, for an install too damaged to tell; may be empty
    std::vector<sim::Character> characters;  // of all games; those of the install's are looked for
};

// Those of the base pack's table. None, and a warning, if that cannot be read.
std::vector<sim::Character> readCharacters(base::Jobs& jobs);

// Throws if the folder is no install of one of the four games, even a damaged one.
Report examine(const Request& request, base::Jobs& jobs);

}  // namespace oiw::doctor
