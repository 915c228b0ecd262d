#include "formats/text/arena.h"

#include "base/text.h"
#include "formats/entities.h"
#include "formats/text/plain_text.h"

namespace oiw::formats {

std::vector<Arena> readArenas(std::string_view file, std::string_view sourceName) {
    std::vector<Arena> arenas;
    for (const assets::Entity& entry : parseEntities(plainText(file, sourceName), sourceName)) {
        if (entry.text("map").empty()) continue;
        Arena arena{std::string{entry.text("map")}, std::string{entry.text("longname")}};
        for (const std::string_view mode : base::words(entry.text("gametype")))
            arena.modes.push_back(base::toLower(mode));
        arenas.push_back(std::move(arena));
    }
    return arenas;
}

}  // namespace oiw::formats
