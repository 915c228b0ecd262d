#include "mapc/palette.h"

#include "assets/model.h"
#include "base/text.h"

namespace oiw::mapc {
namespace {

using assets::Shading;
using assets::SurfaceType;

constexpr size_t maxPaints = 4096;
constexpr uint32_t skyFlags =
    assets::surface_flags::sky | assets::surface_flags::noImpact | assets::surface_flags::noMarks;

uint32_t contentsOfLook(const assets::Material& look) {
    // What has no stand-in is a stain, a wire or a beam of light.
    if (look.shading == Shading::Invisible || look.state.polygonOffset != 0) return 0;
    if (look.surfaceType == SurfaceType::Water) return assets::contents::water;
    if (look.surfaceType == SurfaceType::Glass && look.state.blends()) return assets::contents::glass;
    if (look.surfaceType == SurfaceType::Foliage && look.state.alphaTest != assets::AlphaTest::None)
        return assets::contents::foliage;
    return assets::contents::solid;
}

}  // namespace

uint32_t Palette::material(std::string_view name, const Place& place) {
    const auto [entry, isNew] =
        numbers_.try_emplace(base::toLower(name), static_cast<uint32_t>(paints_.size()));
    if (!isNew) return entry->second;
    if (paints_.size() >= maxPaints)
        throw base::Error{place.say(fmt::format("the map has more than {} materials", maxPaints))};
    // A name such as ladder_wood is a tool's only where the mapper has no image for it.
    const auto tool = images_.hasOwnColour(entry->first) ? std::nullopt : findTool(entry->first);
    paints_.push_back(tool ? Paint{*tool, entry->first} : drawnPaint(entry->first, place));
    return entry->second;
}

Paint Palette::drawnPaint(const std::string& name, const Place& place) {
    const std::string zoneName = library_.find<assets::Material>(name) != nullptr ? name : "wc/" + name;
    const auto own = images_.materialOf(name);
    if (library_.find<assets::Material>(zoneName) == nullptr) {
        library_.expectMissing("material", zoneName);
        if (!own) warn_(place.say(fmt::format("no material '{}'; using a stand-in", name)));
    }
    const assets::ResolvedMaterial resolved = assets::resolveMaterial(library_, {.name = zoneName});

    Paint paint{{}, name, own.value_or(resolved.material), own.has_value(), own ? 0 : resolved.repeatInches};
    paint.look.surfaceType = resolved.material.surfaceType;
    const bool isSolidImage = own && !own->state.blends();
    if (isSolidImage && paint.look.surfaceType == SurfaceType::Water)
        paint.look.surfaceType = SurfaceType::Default;
    if (paint.look.shading == Shading::Sky) {
        static_cast<Tool&>(paint) = {Role::Sky, skyFlags, assets::contents::sky};
        return paint;
    }
    paint.surfaceFlags = static_cast<uint32_t>(paint.look.surfaceType) << surfaceTypeShift;
    paint.contents = contentsOfLook(paint.look);
    takeColour(paint);
    return paint;
}

uint32_t Palette::modelMaterial(const std::string& name) {
    const auto [entry, isNew] = numbers_.try_emplace("model " + name, static_cast<uint32_t>(paints_.size()));
    if (isNew)
        takeColour(paints_.emplace_back(
            Paint{{}, name, assets::resolveMaterial(library_, {.name = name}).material}));
    return entry->second;
}

void Palette::takeColour(Paint& paint) {
    const auto [entry, isNew] = pictures_.try_emplace(paint.look.colourMap.image);
    if (const auto pixels = isNew ? pixelsOf(entry->first) : std::nullopt)
        entry->second = decodePicture(*pixels, 128);
    paint.picture = &entry->second;
    const Vec4 mean = paint.picture->mean();
    paint.colour = Vec3{mean * paint.look.colourTint};
    if (paint.look.shading == Shading::Invisible || paint.look.state.blends()) return;
    paint.coverage = paint.look.state.alphaTest == assets::AlphaTest::None ? 1 : std::min(mean.a, 0.99F);
}

std::optional<assets::Pixels> Palette::pixelsOf(const std::string& image) const {
    const auto own = images_.all().find(image);
    if (own != images_.all().end()) return own->second;
    return image.empty() ? std::nullopt : library_.pixels(image);
}

const assets::Model* Palette::model(std::string_view name, const Place& place) {
    const auto [entry, isNew] = models_.try_emplace(base::toLower(name));
    if (!isNew) return entry->second;
    const bool isMissing = library_.find<assets::Model>(name) == nullptr;
    if (isMissing) library_.expectMissing("xmodel", name);
    entry->second = assets::resolveModel(library_, name);
    if (isMissing) {
        warn_(place.say(fmt::format("no model '{}'; {}", name,
                                    entry->second != nullptr ? "using a stand-in" : "it casts no shadow")));
    }
    return entry->second;
}

std::vector<Picture> Palette::sky(const std::string& wanted, Vec3 sunColour) const {
    const auto cube = pixelsOf(wanted.empty() ? assets::resolveSky(library_, wanted, sunColour) : wanted);
    std::vector<Picture> faces(6);
    for (uint32_t face = 0; cube && face < cube->faceCount; ++face)
        faces[face] = decodePicture(*cube, 512, face);
    return faces;
}

}  // namespace oiw::mapc
