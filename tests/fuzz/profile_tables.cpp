// The input is rows of cells between commas. A row of one cell begins the table of that name.
#include "assets/bundle.h"
#include "assets/library.h"
#include "base/error.h"
#include "base/text.h"
#include "career.h"
#include "install/camouflage.h"
#include "install/gun_tables.h"
#include "profile/armoury.h"

namespace {

using namespace oiw;

// The same tables as each other game's, which has a gun with two attachments.
std::deque<profile::Armoury> readAsOtherGames(assets::Bundle zone) {
    for (const char* name : {"m16_mp", "m16_reflex_mp", "m16_gl_mp"})
        zone.weapons.push_back({.name = name, .gunModel = "gun"});
    zone.models = {{.name = "gun", .lods = {{.surfaces = {{.material = "metal"}}}}}};
    zone.materials = {{.name = "metal", .detailMap = {"plain"}}};
    assets::Bundle guns = zone;
    install::paintCamouflages({&zone, 1}, guns);
    std::deque<profile::Armoury> armouries;
    try {
        for (const install::Game& game : std::span{install::knownGames}.subspan(1))
            armouries.push_back(profile::armouryOf(install::readGunTables(game, {&zone, 1}, {})));
    } catch (const base::Error&) {
        armouries.clear();
    }
    return armouries;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
    constexpr size_t columns = 24;
    assets::Bundle bundle;
    for (const std::string_view line : base::split(base::asText({data, size}), '\n')) {
        const std::vector<std::string_view> cells = base::split(line, ',');
        if (cells.size() == 1) {
            bundle.stringTables.push_back({std::string{line}});
        } else if (!bundle.stringTables.empty()) {
            bundle.stringTables.back().rows.emplace_back(cells.begin(), cells.end()).resize(columns);
        }
    }
    const auto armouries = std::make_shared<std::deque<profile::Armoury>>(readAsOtherGames(bundle));
    assets::Library library;
    library.add(std::move(bundle), {});
    profile::Store store;
    profile::Tables tables = profile::readTables(library, true);
    tables.armouries = armouries;
    test::liveCareer(store, "Player", std::make_shared<const profile::Tables>(std::move(tables)));
    return 0;
} catch (const oiw::base::Error&) {
    return 0;
}
