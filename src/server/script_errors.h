// What went wrong in a map's scripts, for the log and the report.
#pragma once

#include "sim/scripts/scripts.h"

namespace oiw::server {

struct ScriptError {
    script::Fault fault;
    bool callsMod = false;  // the cause is a mod that is not loaded, rather than a fault of the map
    int64_t count = 0;
};

class ScriptErrors {
public:
    // Logs each fault the first time that it happens at its place, and empties `log`.
    void take(sim::ScriptLog& log, std::string_view mapName);

    std::span<const ScriptError> all() const { return errors_; }

private:
    std::vector<ScriptError> errors_;
};

// Such as "maps/mp/mp_x.gsc:12 in door".
std::string describe(const script::Fault::Place& place);

}  // namespace oiw::server
