#include "formats/zone/zone.h"

#include <algorithm>

#include "formats/zone/any_zone.h"
#include "formats/zone/games.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/layout.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats {
namespace {

ZonePlace placeOf(const zone::Location& location) {
    return {{location.kind, location.name}, location.offset};
}

// The errors of validate() begin with their asset's name.
std::string_view withoutAssetName(std::string_view cause, std::string_view name) {
    const std::string mention = fmt::format(" '{}': ", name);
    const size_t found = cause.find(mention);
    return found == cause.find(' ') && found != std::string_view::npos ? cause.substr(found + mention.size())
                                                                       : cause;
}

zone::InflatedZone inflateNamed(base::ByteSpan file, std::string_view name, zone::Accept accept) {
    try {
        return zone::inflateZone(file, accept);
    } catch (const base::Error& error) {
        base::fail("{}: {}", name, error.what());
    }
}

zone::InflatedZone inflateFile(const base::Path& path, zone::Accept accept) {
    return inflateNamed(zone::readZoneFile(path, accept).bytes(), path.string(), accept);
}

zone::LinkedZone linkZone(const zone::InflatedZone& inflated, std::string_view name, const ZoneHooks& hooks) {
    zone::AssetTrace trace;
    if (hooks.onAsset) trace = [&](const zone::Location& location) { hooks.onAsset(placeOf(location)); };
    try {
        return zone::readStream(zone::layoutOf(inflated), inflated.bytes, trace);
    } catch (const zone::StreamError& error) {
        throw ZoneError{name, error.what(), placeOf(error.location)};
    }
}

enum class ZoneDetail : uint8_t { Listing, Assets, Scenery };

Zone loadZone(const zone::InflatedZone& inflated, std::string_view name, const ZoneHooks& hooks,
              ZoneDetail detail, std::span<const std::string_view> kinds = {}) {
    const zone::LinkedZone linked = linkZone(inflated, name, hooks);
    zone::RecordSource source{linked, {inflated.owner, inflated.bytes}};

    Zone result;
    std::vector<zone::Record> present;
    std::vector<size_t> presentLines;
    result.listing.reserve(linked.assets.size());
    for (const zone::LinkedZone::Asset& asset : linked.assets) {
        try {
            const zone::Record record = source.asset(asset);
            result.listing.push_back({asset.type->assetKind, record.assetName()});
            if (result.listing.back().name.starts_with(',')) continue;
            present.push_back(record);
            presentLines.push_back(result.listing.size() - 1);
        } catch (const base::Error& error) {
            throw ZoneError{name, error.what(), {{asset.type->assetKind, ""}, asset.position}};
        }
    }
    for (size_t index = 0; detail != ZoneDetail::Listing && index < present.size(); ++index) {
        if (!kinds.empty() && std::ranges::count(kinds, present[index].type().assetKind) == 0) continue;
        try {
            if (inflated.envelope.game == zone::Game::Cod4) {
                zone::iw3::readAsset(present[index], present, result.bundle);
            } else if (detail == ZoneDetail::Scenery) {
                zone::later::readSceneryAsset(present[index], present, inflated.envelope.game, result.bundle);
            } else {
                zone::later::readAsset(present[index], inflated.envelope.game, result.bundle);
            }
        } catch (const base::Error& error) {
            const ListedAsset& asset = result.listing[presentLines[index]];
            const ZoneError fault{
                name, withoutAssetName(error.what(), asset.name), {asset, present[index].position()}};
            const bool isMaps =
                asset.kind == "gfxworld" || asset.kind == "clipmap" || asset.kind == "mapents";
            if (!hooks.onFault || isMaps) throw ZoneError{fault};
            hooks.onFault(fault);
        }
    }
    return result;
}

std::string describeFault(std::string_view file, std::string_view cause, const ZonePlace& place) {
    const auto& [kind, name] = place.asset;
    const std::string asset = kind.empty()   ? ""
                              : name.empty() ? kind + ", "
                                             : fmt::format("{} '{}', ", kind, name);
    return fmt::format("{}: {}byte {}: {}", file, asset, place.offset, cause);
}

}  // namespace

ZoneError::ZoneError(std::string_view file, std::string_view why, ZonePlace where)
    : Error{describeFault(file, why, where)}, cause{why}, place{std::move(where)} {}

Zone readZone(const base::Path& path, const ZoneHooks& hooks) {
    return loadZone(inflateFile(path, zone::Accept::Cod4), path.string(), hooks, ZoneDetail::Assets);
}

Zone readZone(base::ByteSpan file, std::string_view name, const ZoneHooks& hooks) {
    return loadZone(inflateNamed(file, name, zone::Accept::Cod4), name, hooks, ZoneDetail::Assets);
}

Zone readAnyZone(const base::Path& path, const ZoneHooks& hooks) {
    return loadZone(inflateFile(path, zone::Accept::AnyGame), path.string(), hooks, ZoneDetail::Assets);
}

Zone readAnyZone(base::ByteSpan file, std::string_view name, const ZoneHooks& hooks) {
    return loadZone(inflateNamed(file, name, zone::Accept::AnyGame), name, hooks, ZoneDetail::Assets);
}

Zone readKinds(const base::Path& path, std::span<const std::string_view> kinds, const ZoneHooks& hooks) {
    return loadZone(inflateFile(path, zone::Accept::AnyGame), path.string(), hooks, ZoneDetail::Assets,
                    kinds);
}

Zone readScenery(const base::Path& path, const ZoneHooks& hooks) {
    return loadZone(inflateFile(path, zone::Accept::AnyGame), path.string(), hooks, ZoneDetail::Scenery);
}

Zone readScenery(base::ByteSpan file, std::string_view name, const ZoneHooks& hooks) {
    return loadZone(inflateNamed(file, name, zone::Accept::AnyGame), name, hooks, ZoneDetail::Scenery);
}

std::vector<ListedAsset> listZone(const base::Path& path, const ZoneHooks& hooks) {
    return loadZone(inflateFile(path, zone::Accept::AnyGame), path.string(), hooks, ZoneDetail::Listing)
        .listing;
}

std::vector<uint8_t> repackZone(const base::Path& path, const ZoneHooks& hooks) {
    const zone::InflatedZone inflated = inflateFile(path, zone::Accept::AnyGame);
    const zone::LinkedZone linked = linkZone(inflated, path.string(), hooks);
    try {
        return zone::deflateZone(zone::writeStream(linked), inflated.envelope);
    } catch (const base::Error& error) {
        base::fail("{}: {}", path.string(), error.what());
    }
}

std::vector<uint8_t> writeZone(const assets::Bundle& bundle) {
    zone::ZoneDraft draft{zone::iw3::layout()};
    zone::iw3::writeBundle(bundle, draft);
    return zone::deflateZone(zone::writeStream(draft.finish()));
}

}  // namespace oiw::formats
