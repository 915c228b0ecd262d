// Every asset name that the engine asks for, from each module's asset_names.h.
#pragma once

#include <span>
#include <vector>

#include "assets/asset_names.h"
#include "audio/asset_names.h"
#include "client/asset_names.h"
#include "client/online/asset_names.h"
#include "scene/asset_names.h"
#include "scene/first_person_names.h"
#include "scene/sound/alias_names.h"
#include "sim/asset_names.h"
#include "ui/asset_names.h"

namespace oiw::apps {

inline std::vector<assets::AskedName> askedNames() {
    using Names = std::span<const assets::AskedName>;
    std::vector<assets::AskedName> names = scene::names::all();
    for (const Names some : {Names{assets::names::all}, Names{audio::names::all}, Names{ui::names::all},
                             Names{client::names::all}, Names{scene::names::firstPerson}})
        names.insert(names.end(), some.begin(), some.end());
    for (const assets::AskedName& name : sim::names::all()) names.push_back(name);
    for (const assets::AskedName& name : scene::names::sounds()) names.push_back(name);
    for (const assets::AskedName& name : client::names::quickVoices()) names.push_back(name);
    return names;
}

}  // namespace oiw::apps
