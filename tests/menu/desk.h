// Menus on the base pack, with a host that only takes notes.
#pragma once

#include <gtest/gtest.h>

#include "assets/bundle.h"
#include "formats/menu/menu_source.h"
#include "formats/zone/zone.h"
#include "menu/menus.h"
#include "menu/open_stats.h"

namespace oiw::test {

inline std::vector<assets::Menu> compileText(const std::string& source) {
    return formats::compileMenus("test.menu", [&](const std::string& path) {
        return path == "test.menu" ? std::optional{source} : std::nullopt;
    });
}

class MenuDesk final : public menu::Host {
public:
    using Lines = std::vector<std::string>;

    explicit MenuDesk(assets::Bundle zone, menu::MenuOptions options = {}) {
        for (const char* name : {"code_post_gfx_mp.ff", "localized_code_post_gfx_mp.ff"})
            library.add(formats::readZone(base::basePackFolder() / "zone/english" / name).bundle,
                        {assets::Family::BasePack});
        stats.emplace(library);
        library.add(std::move(zone), {});
        const auto materials = [](std::string_view) { return render::MaterialHandle{1}; };
        menus.emplace(library, *this, *stats, materials, std::move(options));
    }
    // It opens the menu "a".
    explicit MenuDesk(const std::string& source, menu::MenuOptions options = {})
        : MenuDesk{assets::Bundle{.menus = compileText(source)}, std::move(options)} {
        menus->open("a");
    }

    std::vector<render::OverlayQuad> draw() {
        std::vector<render::OverlayQuad> quads;
        menus->draw(quads);
        return quads;
    }

    std::optional<std::string> variable(const std::string& name) const override {
        return settings.contains(name) ? std::optional{settings.at(name)} : std::nullopt;
    }
    bool isPrivate(const std::string& name) const override { return name == "password"; }
    void offerLeaving() override { heard.emplace_back("offer leaving"); }
    std::vector<assets::Choice> choices(const std::string&) const override { return {}; }
    menu::Value fact(assets::MenuOperator, const std::string&) const override { return 0; }
    menu::List list(int) const override { return rows; }
    Lines keysFor(const std::string&) const override { return {}; }
    std::optional<std::string> readConfig(const std::string&) const override { return config; }
    void play(const std::string&) override {}
    void respond(const std::string& menu, const std::string& response) override {
        heard.push_back(menu + ' ' + response);
    }
    void lendKey(const std::string& key, const std::string&) override { heard.push_back("lend " + key); }
    void setVariable(const std::string& name, const std::string& value) override { settings[name] = value; }
    void select(int, int row) override { rows.selected = row; }
    void bind(const std::string& key, const std::string& commands) override {
        heard.push_back("bind " + key + ' ' + commands);
    }
    void runUiScript(const std::string& name, base::Arguments) override {
        heard.push_back("uiScript " + name);
    }
    bool runCommand(base::Arguments words) override {
        heard.push_back("run " + words[0]);
        return true;
    }

    assets::Library library;
    std::optional<OpenStats> stats;
    std::optional<menu::Menus> menus;
    std::map<std::string, std::string> settings{{"cg_fov", "65"}};
    menu::List rows;
    std::string config;
    Lines heard;
};

}  // namespace oiw::test
