// A zone's structs, for comparing two zones by their layout alone, without the engine's asset types.
#pragma once

#include <set>
#include <string>

#include "formats/zone/container.h"
#include "formats/zone/stream.h"

namespace oiw::test {

class ParsedZone {
public:
    explicit ParsedZone(base::ByteSpan file);

    size_t assetCount() const { return linked_.assets.size(); }
    // The numbers of those that are no references.
    std::vector<size_t> assetsOfKind(std::string_view kind) const;

    // Each as "Struct.field". A nested asset counts by its name, and a null string as an empty one.
    std::set<std::string> differingFields(size_t asset, const ParsedZone& other, size_t otherAsset) const;

private:
    formats::zone::InflatedZone inflated_;
    formats::zone::LinkedZone linked_;
};

}  // namespace oiw::test
