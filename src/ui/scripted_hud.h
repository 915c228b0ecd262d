// What a map's scripts put on the HUD: their elements, printed lines, and the hints of triggers.
#pragma once

#include <map>

#include "ui/hud.h"
#include "ui/look.h"

namespace oiw::ui {

class ScriptedHud {
public:
    // Asks at once for each material that the scripts name. The library and the level must outlive it.
    ScriptedHud(const assets::Library& library, const sim::Level& level, render::MaterialSource materials);

    void draw(Canvas& canvas, const Moment& moment, const BoundKeys& keys);

private:
    std::optional<render::MaterialHandle> materialOf(sim::NameId name);
    void drawElement(Canvas& canvas, const Moment& moment, const sim::HudElement& element,
                     const BoundKeys& keys);
    void drawLines(Canvas& canvas, const Moment& moment, sim::Note::Kind kind, const BoundKeys& keys);
    void drawHint(Canvas& canvas, const sim::Note& hint, const BoundKeys& keys);

    const assets::Library* library_;
    const sim::Set* set_;
    render::MaterialSource source_;
    std::map<sim::NameId, std::optional<render::MaterialHandle>> materials_;
    // These keep their memory.
    std::vector<const sim::HudElement*> order_;
    std::string text_;
};

}  // namespace oiw::ui
