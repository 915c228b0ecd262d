#include "command.h"
#include "trace.h"

namespace oiw::tool {
namespace {

int runRepack(const Arguments& arguments) {
    base::writeFile(arguments.at("OUT"), formats::repackZone(arguments.at("ZONE"), hooksFor(arguments)));
    return exitDone;
}

}  // namespace

Command repackCommand() {
    return {"repack",
            "Parse a zone and write a new one from its assets",
            {{"ZONE", "A fastfile (.ff)"}, {"OUT", "The fastfile to write"}, traceParameter()},
            runRepack};
}

}  // namespace oiw::tool
