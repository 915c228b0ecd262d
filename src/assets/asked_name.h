// An asset that the engine asks for by a name of its own knowledge, not one that it read from data. Each
// module keeps these in its asset_names.h, with a list `all` of them. The doctor resolves them in an
// install, and a test holds them to the lists of the retail zones.
#pragma once

#include <cstdint>
#include <string_view>

namespace oiw::assets {

enum class Home : uint8_t {
    BootZones,  // every retail install has it
    MapZones,   // the retail maps that use it bring it, as with a team's bodies
    BasePack,   // it is our own
};

struct AskedName {
    std::string_view kind;  // as in a zone's listing: "material", "xmodel", "xanim", "font"...
    std::string_view name;
    Home home = Home::BootZones;

    constexpr operator std::string_view() const { return name; }
};

}  // namespace oiw::assets
