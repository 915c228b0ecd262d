// --trace, which the commands that read a zone have in common.
#pragma once

#include <cstdio>

#include "base/text.h"
#include "command.h"
#include "formats/zone/zone.h"

namespace oiw::tool {

inline Parameter traceParameter() {
    return {"--trace", "Log each asset with its offset as it is parsed, on standard error",
            Parameter::Kind::Flag};
}

inline formats::ZoneHooks hooksFor(const Arguments& arguments) {
    if (!arguments.contains("--trace")) return {};
    return {.onAsset = [](const formats::ZonePlace& place) {
        fmt::print(stderr, "{:>10} {},{}\n", place.offset, place.asset.kind,
                   base::printable(place.asset.name));
    }};
}

}  // namespace oiw::tool
