// The base pack's rules for stand-ins. They are a string table whose rows are tried in order:
//
//     kind, pattern, choices (separated by spaces), inches
//
// A pattern is terms joined by '+', all of which must hold. `word` holds if it is part of the
// asset's name, `@tag` if the caller gave that tag, and '!' before either reverses it. Names are
// compared in lower case, with '_' at both ends and in place of all that is not a letter. So `_car_`
// finds "vehicle_car2" but not "carpet".
//
//     @any                    always
//     @wood, @metal, ...      the surface type; @typed for any but the default
//     @nodraw                 the map compiler marked it as a tool
//     @blended, @cutout       the material exists, without its images, and is drawn that way
//     @overlay                it is a decal, by its state or its name
//     @model                  it belongs to a model
//     @coloured               its name holds a colour word
//     @dim                    for a sky: the map's sun is weak
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assets/asset_names.h"

namespace oiw::assets {

class Library;

inline constexpr std::string_view standInTableName = names::standInTable;

struct StandInQuery {
    std::string_view kind;  // "material", "model", "sky" or "colour"
    std::string_view name;
    std::vector<std::string_view> tags;
};

struct StandInRule {
    bool found = false;
    std::vector<std::string_view> choices;  // they point into the library
    float inches = 0;
};

StandInRule findStandInRule(const Library& library, const StandInQuery& query);

// `name` as patterns see it.
std::string searchableName(std::string_view name);

}  // namespace oiw::assets
