// An interpreter of CoD4's menu system: a stack of open menus, which takes input and gives quads. It runs the
// base pack's menus, an install's, a mod's and a map's alike. docs/menus.md is the manual.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "assets/library.h"
#include "menu/code_page.h"
#include "menu/host.h"
#include "menu/stats.h"
#include "render/renderer.h"

namespace oiw::menu {

struct Session;

// The item that has the focus.
struct Focus {
    std::string_view menu;
    int item = 0;
    Vec2 corner{0};  // pixels
    Vec2 size{0};
    bool steps = false;  // left and right change it
    const assets::MenuItem* source = nullptr;
};

struct MenuOptions {
    CodePage codePage = CodePage::Western;
    // Then a menu that is not the base pack's may be a stranger's, and runs in a sandbox.
    bool inMatch = false;
    // Where a menu opens the first, the second opens.
    std::map<std::string, std::string> replacements;
};

class Menus {
public:
    // The first three must outlive it. Materials are asked for when they are first drawn.
    Menus(const assets::Library& library, Host& host, Stats& stats, render::MaterialSource materials,
          MenuOptions options);
    ~Menus();
    Menus(const Menus&) = delete;
    Menus& operator=(const Menus&) = delete;

    // False where there is no such menu. Without a family, it is the library's winner.
    bool open(std::string_view name, std::optional<assets::Family> family = std::nullopt);
    void close(std::string_view name);
    void closeAll();
    // Adds to the options' replacements.
    void replace(const std::string& theirs, const std::string& ours);
    bool isOpen(std::string_view name) const;
    bool anyOpen() const;
    bool anyOwnOpen() const;  // of the base pack's
    // Whether there is anything to choose.
    bool isWorkable() const;
    // The alias that should be looping, if any.
    std::string music() const;

    // As the player's own menus see it.
    std::string variable(std::string_view name) const;
    void setVariable(std::string_view name, const std::string& value);
    // Only the sandbox sees this one.
    void setSandboxVariable(std::string_view name, const std::string& value);

    // In pixels.
    void point(Vec2 pointer);
    // Keys, buttons and the wheel have the names of bindings.
    void press(std::string_view key);
    void release(std::string_view key);
    void step(Step step);
    void type(std::string_view text);
    bool isTyping() const;
    // What has been typed so far, and the cursor's place in its bytes.
    std::pair<std::string_view, size_t> typed() const;
    bool awaitsBinding() const;
    // The commands that wait for a key, or nothing.
    std::string_view awaitedBinding() const;
    std::optional<Focus> focus() const;
    // The foremost menu's items that could have the focus just now.
    std::vector<int> controls() const;
    // Whether the foremost menu has a script for that key.
    bool heedsKey(const std::string& key) const;
    // Clicks the item with that text or name, or chooses such a row of a list. False where none shows.
    bool click(std::string_view label);

    void resize(render::Viewport area);
    void advance(double seconds);
    // With `overScene`, a full-screen menu leaves out its black background.
    void draw(std::vector<render::OverlayQuad>& overlay, bool overScene = false);

    // The commands that menus have used and nothing knows. Each was logged once.
    const std::set<std::string>& unknown() const;

private:
    std::unique_ptr<Session> session_;
};

}  // namespace oiw::menu
