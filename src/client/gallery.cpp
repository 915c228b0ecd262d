#include "client/gallery.h"

#include <algorithm>

#include "base/error.h"
#include "base/png.h"
#include "base/text.h"
#include "scene/studio.h"
#include "ui/canvas.h"
#include "ui/look.h"

namespace oiw::client {
namespace {

constexpr render::Viewport sheetArea{0, 0, 1920, 1080};

struct SheetLayout {
    std::string_view kind;
    int columns = 0;
    int rows = 0;
};

// In the order of scene::ExhibitKind.
constexpr std::array<SheetLayout, 4> sheetLayouts{
    {{"guns", 6, 5}, {"characters", 6, 3}, {"models", 8, 5}, {"animations", 8, 6}}};

// A few strips get larger pictures.
SheetLayout fitted(SheetLayout layout, std::span<const scene::Strip> strips) {
    const auto pictures = static_cast<int>(strips.size() * strips.front().pictures.size());
    if (pictures * 4 <= layout.columns * (layout.rows + 1)) layout.columns /= 2;
    layout.rows = std::clamp((pictures + layout.columns - 1) / layout.columns, 2, layout.rows);
    return layout;
}

render::Frame describeSheet(std::span<const scene::Strip> strips, SheetLayout layout,
                            std::span<const ui::LoadedFont> fonts, render::Renderer& renderer) {
    render::Frame frame;
    ui::Canvas canvas{sheetArea, fonts, frame.overlay};
    const int width = sheetArea.width / layout.columns;
    const int height = sheetArea.height / layout.rows;
    const float unit = canvas.size().x / sheetArea.size().x;
    const Vec2 cell = Vec2{width, height} * unit;
    int place = 0;
    for (const scene::Strip& strip : strips) {
        const Vec2 start = Vec2{place % layout.columns, place / layout.columns} * cell;
        for (const scene::Exhibit& picture : strip.pictures) {
            const int left = place % layout.columns * width;
            const int top = place++ / layout.columns * height;
            scene::drawExhibit(picture, {left + 1, top + 1, width - 2, height - 2}, renderer, frame);
            canvas.text(Vec2{left + 6, top + height - 12} * unit, base::printable(picture.caption),
                        {.size = 10, .maxWidth = cell.x - 6});
        }
        canvas.text(start + Vec2{4, 9}, base::printable(strip.title),
                    {.size = 13, .colour = {1, 0.93F, 0.6F, 1}, .maxWidth = cell.x * 2});
    }
    return frame;
}

}  // namespace

Gallery::Gallery(const assets::Library& library, base::Arguments arguments)
    : library_{library}, folder_{arguments[0]} {
    const std::string wanted = arguments.size() > 1 ? base::toLower(arguments[1]) : "all";
    if (wanted != "all" && std::ranges::count(sheetLayouts, wanted, &SheetLayout::kind) == 0)
        base::fail("the gallery has guns, characters, models, animations or all, not '{}'", wanted);
    const base::Arguments rest = arguments.subspan(std::min<size_t>(arguments.size(), 2));
    const std::vector<std::string> words{rest.begin(), rest.end()};
    for (size_t kind = 0; kind < strips_.size(); ++kind) {
        if (wanted == "all" || wanted == sheetLayouts.at(kind).kind)
            strips_.at(kind) = scene::findExhibits(library, static_cast<scene::ExhibitKind>(kind), words);
    }
    if (std::ranges::all_of(strips_, [](const auto& strips) { return strips.empty(); }))
        base::fail("the gallery has nothing of that name");
}

void Gallery::draw(render::Renderer& renderer, base::Jobs& jobs) const {
    static const assets::GfxWorld studio = scene::studioWorld();
    renderer.load(library_, studio, jobs);
    renderer.resize(sheetArea.width, sheetArea.height);
    const std::vector<ui::LoadedFont> fonts = ui::loadFonts(library_, renderer);

    for (size_t kind = 0; kind < strips_.size(); ++kind) {
        std::span<const scene::Strip> strips = strips_.at(kind);
        if (strips.empty()) continue;
        const SheetLayout layout = fitted(sheetLayouts.at(kind), strips);
        const size_t perSheet = static_cast<size_t>(layout.columns * layout.rows) / strips[0].pictures.size();
        for (int number = 1; !strips.empty(); ++number) {
            const size_t count = std::min(perSheet, strips.size());
            renderer.draw(describeSheet(strips.first(count), layout, fonts, renderer));
            strips = strips.subspan(count);

            const render::Capture sheet = renderer.capture();
            const base::Path file = folder_ / fmt::format("{}_{:03}.png", layout.kind, number);
            base::writePng(file, sheet.width, sheet.height, sheet.rgba);
            base::printLine(base::printable(file.string()));
        }
    }
}

}  // namespace oiw::client
