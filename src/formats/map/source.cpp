// The grammar, with comments as in C++:
//
//     file    iwmap 4  { "LAYER" flags WORDS }  { entity }
//     entity  { [layer "NAME"]  "KEY" "VALUE" ...  { brush } ...  { mesh|curve { patch } } ... }
//     brush   traits  then for each face: ( X Y Z ) ( X Y Z ) ( X Y Z ) image image [smoothing NAME]
//     image   MATERIAL WIDTH HEIGHT SHIFT SHIFT ROTATION SKEW       the texture, then the lightmap
//     patch   traits MATERIAL LIGHTMAP [smoothing NAME] COLUMNS ROWS SAMPLESIZE TOLERANCE
//             then for each column: ( v X Y Z [c R G B A] t U V LU LV [f FLAGS] ... )
//     traits  [layer "NAME"] [contents WORDS;] [toolFlags WORDS;]
#include "formats/map/source.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/error.h"
#include "base/text.h"

namespace oiw::formats::map {
namespace {

constexpr size_t maxFaces = 256;
constexpr size_t maxPatchSide = 129;  // Radiant stops at 16
constexpr size_t maxKeys = 256;
constexpr size_t maxWordSize = 4096;
constexpr double maxCoordinate = 1e6;
constexpr double maxNumber = 1e12;
constexpr float patchUvUnits = 1024;

struct Token {
    std::string_view text;
    bool quoted = false;
    int line = 1;

    bool is(std::string_view word) const { return !quoted && text == word; }
    bool isEnd() const { return !quoted && text.empty(); }
};

class SourceParser {
public:
    SourceParser(std::string_view text, std::string_view name) : rest_{text}, name_{name} {}

    Source parse() {
        if (rest_.starts_with("\xFF\xFE") || rest_.starts_with("\xFE\xFF"))
            fail("this is UTF-16 text; save it as UTF-8 or ANSI");
        advance();
        if (!accept("iwmap")) fail("not a Radiant map of CoD4: it does not start with 'iwmap 4'");
        if (const auto version = word("a version"); version != "4")
            fail(fmt::format("this is iwmap {}, and only version 4 is read", version));

        Source source{.name = std::string{name_}};
        while (next_.quoted) source.layers.push_back(layer());
        while (!next_.isEnd()) {
            entityNumber_ = static_cast<int>(source.entities.size());
            source.entities.push_back(entity());
        }
        entityNumber_ = -1;
        if (source.entities.empty()) fail("the file ends before its first entity");
        if (!source.entities.front().keys.is("worldspawn"))
            fail("the first entity is not the worldspawn", source.entities.front().line);
        return source;
    }

private:
    [[noreturn]] void fail(std::string_view cause, int line = 0) const {
        base::fail("{}:{}: {}{}{}", name_, line != 0 ? line : next_.line,
                   entityNumber_ < 0
                       ? ""
                       : fmt::format("entity {}{}", entityNumber_, brushNumber_ < 0 ? ": " : ", "),
                   brushNumber_ < 0 ? "" : fmt::format("brush {}: ", brushNumber_), cause);
    }

    [[noreturn]] void unexpected(std::string_view wanted) const {
        // The last word of a file that was cut off is seldom whole.
        if (next_.isEnd() || rest_.empty())
            fail(fmt::format("the file ends where {} should come; is it cut off?", wanted));
        fail(fmt::format("expected {} but found '{}'", wanted, next_.text.substr(0, 40)));
    }

    void skip(size_t count) {
        const std::string_view skipped = rest_.substr(0, count);
        line_ += static_cast<int>(std::count(skipped.begin(), skipped.end(), '\n'));
        rest_.remove_prefix(skipped.size());
    }

    static bool isBlank(char letter) { return static_cast<uint8_t>(letter) <= ' '; }
    static bool isMark(char letter) {
        return std::string_view{"{}();"}.find(letter) != std::string_view::npos;
    }

    void skipBlanks() {
        while (!rest_.empty()) {
            if (isBlank(rest_.front())) {
                skip(1);
            } else if (rest_.starts_with("//")) {
                skip(rest_.find_first_of("\r\n"));
            } else if (rest_.starts_with("/*")) {
                skip(rest_.find("*/", 2));
                skip(2);
            } else {
                return;
            }
        }
    }

    void advance() {
        skipBlanks();
        next_ = {.line = rest_.empty() ? next_.line : line_};
        if (rest_.empty()) return;
        size_t size = 1;
        if (rest_.front() == '"') {
            size = rest_.find_first_of("\"\n", 1);
            if (size == std::string_view::npos) fail("the file ends inside a quote; is it cut off?");
            if (rest_[size] != '"') fail("a quote is not closed on its line");
            next_.text = rest_.substr(1, size++ - 1);
            next_.quoted = true;
            if (next_.text.find('\0') != std::string_view::npos) fail("a quote holds a zero byte");
        } else {
            while (!isMark(rest_.front()) && size < rest_.size() && !isBlank(rest_[size]) &&
                   !isMark(rest_[size]))
                ++size;
            next_.text = rest_.substr(0, size);
        }
        if (size > maxWordSize) fail(fmt::format("a word has {} letters, limit {}", size, maxWordSize));
        rest_.remove_prefix(size);
    }

    bool accept(std::string_view text) {
        if (!next_.is(text)) return false;
        advance();
        return true;
    }

    void expect(std::string_view text) {
        if (!accept(text)) unexpected(fmt::format("'{}'", text));
    }

    std::string_view word(std::string_view wanted) {
        const Token token = next_;
        if (token.isEnd() || (!token.quoted && isMark(token.text.front()))) unexpected(wanted);
        advance();
        return token.text;
    }

    double number(double limit = maxNumber) {
        const std::string_view text = next_.text;
        double value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value))
            unexpected("a number");
        if (std::abs(value) > limit) fail(fmt::format("{} is beyond the limit of {}", value, limit));
        advance();
        return value;
    }

    float single() { return static_cast<float>(number()); }
    Vec2 pair() { return Vec2{single(), single()}; }
    base::Point position() {
        return base::Point{number(maxCoordinate), number(maxCoordinate), number(maxCoordinate)};
    }

    Layer layer() {
        const int line = next_.line;
        Layer read{.name = std::string{word("a layer")}};
        expect("flags");
        while (next_.line == line && !next_.quoted && !next_.is("{") && !next_.isEnd())
            read.ignored |= word("a flag") == "ignore";
        return read;
    }

    Entity entity() {
        Entity read{.line = next_.line};
        expect("{");
        while (!accept("}")) {
            if (accept("layer")) {
                read.layer = word("a layer");
            } else if (next_.quoted) {
                keyAndValue(read.keys);
            } else if (next_.is("{")) {
                shape(read);
            } else {
                unexpected("a key, a brush or '}'");
            }
        }
        return read;
    }

    // Of a key that is given twice, the later value stands.
    void keyAndValue(assets::Entity& keys) {
        std::string key = base::toLower(word("a key"));
        if (!next_.quoted) unexpected(fmt::format("the value of '{}'", key));
        std::erase_if(keys.fields, [&](const auto& field) { return field.first == key; });
        if (keys.fields.size() == maxKeys) fail(fmt::format("it has more than {} keys", maxKeys));
        keys.fields.emplace_back(std::move(key), word("a value"));
    }

    void shape(Entity& owner) {
        brushNumber_ = static_cast<int>(owner.brushes.size() + owner.patches.size());
        const int line = next_.line;
        expect("{");
        if (const bool isCurve = accept("curve"); isCurve || accept("mesh")) {
            expect("{");
            owner.patches.push_back(patch(traits(line), isCurve));
            expect("}");
        } else {
            Brush& brush = owner.brushes.emplace_back(Brush{.traits = traits(line)});
            while (next_.is("(")) {
                if (brush.faces.size() == maxFaces) fail(fmt::format("it has more than {} faces", maxFaces));
                brush.faces.push_back(face());
            }
        }
        expect("}");
        brushNumber_ = -1;
    }

    Traits traits(int line) {
        Traits read{.line = line, .number = brushNumber_};
        if (accept("layer")) read.layer = word("a layer");
        while (accept("contents") || accept("toolFlags")) {
            while (!accept(";")) {
                const std::string_view flag = word("a flag or ';'");
                read.weaponClip |= flag == "weaponClip";
                read.nonColliding |= flag == "nonColliding";
                read.detail |= flag == "detail" || read.weaponClip || read.nonColliding;
            }
        }
        return read;
    }

    bool smoothing(bool otherwise) {
        return accept("smoothing") ? word("a smoothing") != "smoothing_hard" : otherwise;
    }

    Projection projection() { return {pair(), pair(), single(), single()}; }

    Face face() {
        Face read;
        for (base::Point& point : read.points) {
            expect("(");
            point = position();
            expect(")");
        }
        read.material = word("a material");
        read.texture = projection();
        word("a lightmap material");
        read.lightmap = projection();
        read.smooth = smoothing(false);
        return read;
    }

    size_t patchSide(bool isCurve) {
        const int line = next_.line;
        const double side = number();
        if (side < 2 || side > maxPatchSide || side != std::floor(side))
            fail(fmt::format("a patch cannot be {} points wide; the range is 2 to {}", side, maxPatchSide),
                 line);
        if (isCurve && std::fmod(side, 2) == 0)
            fail(fmt::format("a curve needs an odd number of points each way, not {}", side), line);
        return static_cast<size_t>(side);
    }

    Patch patch(Traits itsTraits, bool isCurve) {
        Patch read{
            .traits = std::move(itsTraits), .isCurve = isCurve, .material = std::string{word("a material")}};
        word("a lightmap material");
        read.smooth = smoothing(true);
        read.columns = patchSide(isCurve);
        read.rows = patchSide(isCurve);
        read.sampleSize = single();
        read.tolerance = single();
        for (size_t column = 0; column < read.columns; ++column) {
            expect("(");
            for (size_t row = 0; row < read.rows; ++row) read.points.push_back(controlPoint());
            expect(")");
        }
        return read;
    }

    ControlPoint controlPoint() {
        expect("v");
        ControlPoint read{.position = Vec3{position()}};
        if (accept("c")) {
            for (const size_t channel : {2, 1, 0, 3})
                read.colour[channel] = static_cast<uint8_t>(std::clamp(number(), 0.0, 255.0));
        }
        expect("t");
        read.uv = pair() / patchUvUnits;
        pair();  // Radiant's lightmap coordinates often overlap, so the compiler makes its own
        if (accept("f")) read.turnsEdge = (static_cast<int64_t>(number()) & 1) != 0;
        return read;
    }

    std::string_view rest_;
    std::string_view name_;
    Token next_;
    int line_ = 1;
    int entityNumber_ = -1;
    int brushNumber_ = -1;
};

}  // namespace

Source parseSource(std::string_view text, std::string_view name) {
    if (text.size() > maxSourceSize) base::fail("{}: is larger than {} bytes", name, maxSourceSize);
    return SourceParser{base::withoutByteOrderMark(text), name}.parse();
}

}  // namespace oiw::formats::map
