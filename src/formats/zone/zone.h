// CoD4 fastfiles (.ff), or zones: reading them into the engine's assets, and writing them from those.
// docs/fastfiles.md describes the format and what is kept of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assets/bundle.h"
#include "base/files.h"

namespace oiw::formats {

struct ListedAsset {
    std::string kind;  // such as "xmodel"
    std::string name;  // starts with a comma where the zone only refers to the asset

    bool operator==(const ListedAsset&) const = default;
};

struct Zone {
    std::vector<ListedAsset> listing;  // every asset, each after those nested in it
    assets::Bundle bundle;             // those that the engine has types for, validated; no references
};

// These throw an Error that names the file and the cause. They may run on several threads at once.
Zone readZone(const base::Path& path);
Zone readZone(base::ByteSpan file, std::string_view name);

// Checks the whole stream, but converts nothing.
std::vector<ListedAsset> listZone(const base::Path& path);

// A fastfile of the bundle's images, materials, models, animations, weapons, fonts, raw files, string
// tables and map. An image without pixels stands for images/NAME.iwi. A name that the bundle lacks becomes a
// reference. Throws for an asset that is invalid or does not fit the format.
//
// Reading it back gives the same assets, except that animation keys are rounded to 16 bits, tracks and
// skinned vertices may change their order, root bones lose their own pose, and root motion turns about z
// only. A model's root bones must come first.
std::vector<uint8_t> writeZone(const assets::Bundle& bundle);

}  // namespace oiw::formats
