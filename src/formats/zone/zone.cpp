#include "formats/zone/zone.h"

#include "formats/zone/container.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/layout.h"

namespace oiw::formats {
namespace {

enum class ZoneDetail : uint8_t { Listing, Assets };

Zone loadZone(base::ByteSpan file, std::string_view name, ZoneDetail detail) {
    try {
        const zone::InflatedZone inflated = zone::inflateZone(file);
        const zone::LinkedZone linked = zone::readStream(zone::iw3::layout(), inflated.bytes);
        zone::RecordSource source{linked, {inflated.owner, inflated.bytes}};

        Zone result;
        std::vector<zone::Record> present;
        result.listing.reserve(linked.assets.size());
        for (const zone::LinkedZone::Asset& asset : linked.assets) {
            const zone::Record record = source.asset(asset);
            result.listing.push_back({asset.type->assetKind, record.assetName()});
            if (!result.listing.back().name.starts_with(',')) present.push_back(record);
        }
        if (detail == ZoneDetail::Assets) result.bundle = zone::iw3::readBundle(present);
        return result;
    } catch (const base::Error& error) {
        base::fail("{}: {}", name, error.what());
    }
}

}  // namespace

Zone readZone(const base::Path& path) {
    return readZone(base::readFile(path).bytes(), path.string());
}

Zone readZone(base::ByteSpan file, std::string_view name) {
    return loadZone(file, name, ZoneDetail::Assets);
}

std::vector<ListedAsset> listZone(const base::Path& path) {
    return loadZone(base::readFile(path).bytes(), path.string(), ZoneDetail::Listing).listing;
}

std::vector<uint8_t> writeZone(const assets::Bundle& bundle) {
    zone::ZoneDraft draft{zone::iw3::layout()};
    zone::iw3::writeBundle(bundle, draft);
    return zone::deflateZone(zone::writeStream(draft.finish()));
}

}  // namespace oiw::formats
