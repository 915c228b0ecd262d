// Which files a client needs to have the same map and mod. Nothing else is ever served, and nothing of the
// retail game is among them.
#pragma once

#include <array>
#include <map>

#include "net/shared_file.h"

namespace oiw::install {
class Content;
}

namespace oiw::server {

// A parcel, and where each of its files lies.
struct Shipment {
    net::Parcel parcel;
    std::vector<base::Path> sources;
};

// It hashes a file again only if that has changed.
class Packer {
public:
    // The zone, its load screen and its archives; in a folder of its own, its loose files too.
    Shipment packMap(const base::Path& file);
    Shipment packMod(const base::Path& folder);
    // The map, which the match asked for as `askedMap`, and the mod. What cannot be packed has its name
    // alone.
    std::array<Shipment, 2> packMatch(const install::Content& content, std::string_view askedMap);

private:
    struct Hashed {
        std::filesystem::file_time_type changed;
        int64_t bytes = -1;
        net::Digest digest{};
    };

    Shipment pack(std::string name, const base::Path& folder, const std::vector<base::Path>& files);

    std::map<base::Path, Hashed> hashes_;
};

// By its name, its place in an install, or its maker's signature.
bool isRetailFile(const base::Path& file);

}  // namespace oiw::server
