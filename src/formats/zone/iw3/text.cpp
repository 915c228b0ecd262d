// Fonts, raw files, localized strings, string tables and map entities.
#include <algorithm>

#include "formats/entities.h"
#include "formats/raw_file.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {

assets::Font readFont(const Record& record) {
    assets::Font font{.name = record.assetName(),
                      .pixelHeight = record.get<int>("pixelHeight"),
                      .material = record.text("material"),
                      .glowMaterial = record.text("glowMaterial")};
    for (const Record glyph : record.array("glyphs")) {
        font.glyphs.push_back({.letter = glyph.get<uint16_t>("letter"),
                               .left = glyph.get<int8_t>("left"),
                               .top = glyph.get<int8_t>("top"),
                               .advance = glyph.get<uint8_t>("advance"),
                               .width = glyph.get<uint8_t>("width"),
                               .height = glyph.get<uint8_t>("height"),
                               .uvMin = glyph.get<Vec2>("uvMin"),
                               .uvMax = glyph.get<Vec2>("uvMax")});
    }
    return font;
}

void write(const assets::Font& font, const Draft& draft) {
    draft.set("pixelHeight", font.pixelHeight);
    draft.setText("material", font.material);
    draft.setText("glowMaterial", font.glowMaterial.empty() ? font.material : font.glowMaterial);
    draft.set("glyphCount", font.glyphs.size());
    const Draft glyphs = draft.allocate("glyphs", font.glyphs.size());
    for (size_t index = 0; index < font.glyphs.size(); ++index) {
        const assets::Glyph& glyph = font.glyphs[index];
        const Draft out = glyphs[index];
        out.set("letter", glyph.letter);
        out.set("left", glyph.left);
        out.set("top", glyph.top);
        out.set("advance", glyph.advance);
        out.set("width", glyph.width);
        out.set("height", glyph.height);
        out.set("uvMin", glyph.uvMin);
        out.set("uvMax", glyph.uvMax);
    }
}

assets::RawFile readRawFile(const Record& record) {
    const base::Bytes stored = record.array("bytes").bulk<uint8_t>();
    return {record.assetName(),
            rawFileContent(stored, stored.empty() ? 0 : record.get<size_t>("size"), false)};
}

void write(const assets::RawFile& file, const Draft& draft) {
    const base::ByteSpan content = file.content.bytes();
    std::vector<uint8_t> stored(content.size() + 1);
    std::copy(content.begin(), content.end(), stored.begin());
    draft.set("size", content.size());
    draft.setArray("bytes", stored);
}

void exchange(const Exchange& io, assets::LocalizedString& string) {
    io.text("value", string.text);
}

assets::StringTable readStringTable(const Record& record) {
    assets::StringTable table{.name = record.assetName()};
    const Records cells = record.array("cells");
    const int columnCount = record.get<int>("columnCount");
    if (columnCount < 0) base::fail("it has {} columns", columnCount);
    for (size_t index = 0; index < cells.size(); ++index) {
        if (index % columnCount == 0) table.rows.emplace_back().reserve(columnCount);
        const Record cell = cells[index];  // Later games keep a hash beside the text.
        table.rows.back().push_back(cell.has("text") ? cell.text("text") : cells.text(index));
    }
    return table;
}

void write(const assets::StringTable& table, const Draft& draft) {
    const size_t columnCount = table.rows.empty() ? 0 : table.rows.front().size();
    draft.set("columnCount", columnCount);
    draft.set("rowCount", table.rows.size());
    const Draft cells = draft.allocate("cells", columnCount * table.rows.size());
    size_t index = 0;
    for (const std::vector<std::string>& row : table.rows) {
        if (row.size() != columnCount) base::fail("its rows differ in length");
        for (const std::string& cell : row) cells[index++].setText(cell);
    }
}

assets::MapEntities readMapEntities(const Record& record) {
    const base::Bytes stored = record.array("text").bulk<uint8_t>();
    const std::string_view text = base::asText(stored.bytes());
    const std::string name = record.assetName();
    return {name, parseEntities(text.substr(0, text.find('\0')), fmt::format("mapents '{}'", name))};
}

}  // namespace oiw::formats::zone::iw3
