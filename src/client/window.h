// The game's window, with its keyboard and mouse. All of SDL lives behind this header.
#pragma once

#include <string>
#include <vector>

#include "render/renderer.h"

struct SDL_Window;

namespace oiw::client {

struct WindowEvent {
    enum class Kind : uint8_t { KeyDown, KeyUp, KeyRepeat, Text, MouseMoved, FocusLost, Closed };
    Kind kind = Kind::Closed;
    std::string key;   // as input::Bindings names it; mouse buttons and the wheel are keys too
    Vec2 motion{0};    // in the mouse's own counts
    Vec2 position{0};  // of the pointer that moved, in pixels
    std::string text;  // typed or pasted, in UTF-8
};

struct WindowMode {
    bool fullscreen = false;
    bool exclusive = false;  // a full screen takes the window's size, not the window the screen's
    bool borderless = false;

    bool operator==(const WindowMode&) const = default;
};

// Use it from the main thread only.
class Window {
public:
    // Hidden until `show`. Throws if there is no display or no Vulkan.
    Window(int width, int height);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    render::WindowLink link() const;
    void show(const std::string& title);
    void setMode(const WindowMode& mode);
    void resize(int width, int height);
    // Hides the pointer and keeps it in the window.
    void captureMouse(bool capture);
    // Only meanwhile do `Text` and `KeyRepeat` events come. Ctrl+V gives the clipboard as text.
    void setTyping(bool typing);

    // Waits for an answer in a box of the system's, and returns its index. Closing the box gives the last.
    size_t ask(const std::string& text, const std::vector<std::string>& answers) const;

    // In pixels; zero while minimised.
    render::Viewport area() const;

    std::vector<WindowEvent> poll();

private:
    SDL_Window* window_ = nullptr;
    WindowMode mode_;
    render::Viewport windowed_;  // its size before it filled the screen
    bool captured_ = false;
    bool typing_ = false;
};

}  // namespace oiw::client
