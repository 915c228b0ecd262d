// CoD4 fastfiles (.ff), or zones: reading them into the engine's assets, and writing them from those.
// docs/fastfiles.md describes the format and what is kept of it.
#pragma once

#include <functional>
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
    assets::Bundle bundle;             // validated; without the references
};

// A place in a zone.
struct ZonePlace {
    ListedAsset asset;  // its kind is empty outside of any, and its name where that has not been read
    size_t offset = 0;  // in the inflated stream
};

// A fault in the inflated stream. what() names the file, the cause and the place.
class ZoneError : public base::Error {
public:
    ZoneError(std::string_view file, std::string_view why, ZonePlace where);

    std::string cause;
    ZonePlace place;
};

struct ZoneHooks {
    // Hears of each asset as soon as it has been parsed.
    std::function<void(const ZonePlace&)> onAsset;
    // If set, an asset that is well framed but makes no sense goes here and is left out, unless it is a map's
    // own.
    std::function<void(const ZoneError&)> onFault;
};

// These throw an Error that names the file and the cause. They may run on several threads at once.
Zone readZone(const base::Path& path, const ZoneHooks& hooks = {});
Zone readZone(base::ByteSpan file, std::string_view name, const ZoneHooks& hooks = {});

// Checks the whole stream, but converts nothing.
std::vector<ListedAsset> listZone(const base::Path& path, const ZoneHooks& hooks = {});

// Parses the zone into its structs and writes a new fastfile from those. Unlike a Bundle, they hold
// everything, such as Direct3D shaders.
std::vector<uint8_t> repackZone(const base::Path& path, const ZoneHooks& hooks = {});

// A fastfile of the bundle's assets. An image without pixels stands for images/NAME.iwi. A name that the
// bundle lacks becomes a reference. Throws for an asset that is invalid or does not fit the format.
//
// Reading it back gives the same assets, except that animation keys are rounded to 16 bits, tracks and
// skinned vertices may change their order, root bones lose their own pose, and root motion turns about z
// only. A model's root bones must come first.
std::vector<uint8_t> writeZone(const assets::Bundle& bundle);

}  // namespace oiw::formats
