#include "base/text.h"
#include "command.h"
#include "trace.h"

namespace oiw::tool {
namespace {

int runList(const Arguments& arguments) {
    std::string text;
    for (const auto& [kind, name] : formats::listZone(arguments.at("ZONE"), hooksFor(arguments))) {
        text += fmt::format("{},{}\n", kind, base::printable(name));
    }
    print(text);
    return exitDone;
}

}  // namespace

Command listCommand() {
    return {"list",
            "Check a zone and print a type,name line for each asset",
            {{"ZONE", "A fastfile (.ff)"}, traceParameter()},
            runList};
}

}  // namespace oiw::tool
