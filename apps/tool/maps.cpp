#include "command.h"
#include "install/content.h"

namespace oiw::tool {
namespace {

int runMaps(const Arguments& arguments) {
    base::Jobs jobs;
    const auto mod = arguments.find("--mod");
    print(install::Content{{.mod = mod != arguments.end() ? mod->second : ""}, jobs}.describeMaps());
    return exitDone;
}

}  // namespace

Command mapsCommand() {
    return {"maps",
            "List the maps of the base pack and the installs",
            {{"--mod", "A mod's name or folder, whose maps count too", Parameter::Kind::Optional}},
            runMaps};
}

}  // namespace oiw::tool
