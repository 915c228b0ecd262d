// Effect sources, which are then played.
#include "empty_level.h"
#include "pack/effects/effects.h"
#include "pack/templates.h"
#include "scene/fx/player.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    namespace assets = oiw::assets;
    namespace pack = oiw::pack;
    assets::Bundle bundle;
    try {
        const auto sources =
            pack::expandTemplates(pack::parseSource(oiw::base::asText({data, size}), "input"));
        for (const pack::Reference& used : pack::compileEffects(sources, {}, bundle)) {
            if (used.kind == "material")
                bundle.materials.push_back({.name = used.name, .colourMap = {"$white"}});
            if (used.kind == "xmodel") bundle.models.push_back({.name = used.name});
        }
    } catch (const oiw::base::Error&) {
        return 0;
    }
    assets::Library library;
    library.add(std::move(bundle), {});
    const assets::GfxWorld drawn;
    oiw::scene::EffectPlayer player{library,
                                    emptyLevel().collision,
                                    drawn,
                                    {[](std::string_view) { return oiw::render::MaterialHandle{}; },
                                     [](const assets::Model&) { return oiw::render::ModelHandle{}; }}};
    for (const std::string& name : library.names<assets::Effect>())
        player.move(player.play(name, {}, {.age = 0.01F}), {{}, {200, 0, 0}});
    for (const float seconds : {0.02F, 0.4F, 9.0F}) {
        oiw::render::View view{.viewport = {0, 0, 64, 64}, .camera = {.origin = {-100, 0, 0}}};
        player.advance(seconds);
        player.draw(view);
    }
    return 0;
}
