#include "extract/tables.h"

#include <fmt/core.h>

namespace oiw::extract {
namespace {

std::vector<std::string> rowOf(const auto&... cells) {
    return {fmt::format("{}", cells)...};
}

}  // namespace

assets::StringTable tableOfAliases(std::span<const assets::SoundAlias> aliases) {
    assets::StringTable table{.rows = {{"name", "file", "streamed", "loops", "channel", "probability",
                                        "vol_min", "vol_max", "pitch_min", "pitch_max", "dist_min",
                                        "dist_max", "curve", "delay", "secondary", "chain", "subtitle"}}};
    for (const auto& [name, variants] : aliases) {
        for (const assets::SoundVariant& each : variants) {
            table.rows.push_back(rowOf(name, each.file, each.streamed, each.loops, each.channel,
                                       each.probability, each.volume.x, each.volume.y, each.pitch.x,
                                       each.pitch.y, each.distance.x, each.distance.y, each.curve,
                                       each.startDelay, each.secondary, each.chain, each.subtitle));
        }
    }
    return table;
}

assets::StringTable tableOfFont(const assets::Font& font) {
    assets::StringTable table{.rows = {{"letter", "left", "top", "advance", "width", "height", "u0", "v0",
                                        "u1", "v1", "material", "line_height"}}};
    for (const assets::Glyph& glyph : font.glyphs) {
        table.rows.push_back(rowOf(glyph.letter, glyph.left, glyph.top, glyph.advance, glyph.width,
                                   glyph.height, glyph.uvMin.x, glyph.uvMin.y, glyph.uvMax.x, glyph.uvMax.y,
                                   font.material, font.pixelHeight));
    }
    return table;
}

assets::StringTable tableOfMaterials(std::span<const assets::Material> materials) {
    assets::StringTable table{.rows = {{"name", "technique_set", "colour", "normal", "specular", "detail"}}};
    for (const assets::Material& each : materials) {
        table.rows.push_back({each.name, each.techniqueSet, each.colourMap.image, each.normalMap.image,
                              each.specularMap.image, each.detailMap.image});
    }
    return table;
}

}  // namespace oiw::extract
