#include "client/window.h"

#include <bit>
#include <utility>

#include <SDL.h>
#include <SDL_vulkan.h>

#include "base/error.h"

namespace oiw::client {
namespace {

using Kind = WindowEvent::Kind;

// Keys go by their place on the keyboard, so W, A, S and D are together in every layout. These are the
// ones that CoD4 does not call what SDL does.
constexpr auto keyNames = std::to_array<std::pair<SDL_Scancode, const char*>>({
    {SDL_SCANCODE_LSHIFT, "SHIFT"},       {SDL_SCANCODE_RSHIFT, "SHIFT"},
    {SDL_SCANCODE_LCTRL, "CTRL"},         {SDL_SCANCODE_RCTRL, "CTRL"},
    {SDL_SCANCODE_LALT, "ALT"},           {SDL_SCANCODE_RALT, "ALT"},
    {SDL_SCANCODE_RETURN, "ENTER"},       {SDL_SCANCODE_UP, "UPARROW"},
    {SDL_SCANCODE_DOWN, "DOWNARROW"},     {SDL_SCANCODE_LEFT, "LEFTARROW"},
    {SDL_SCANCODE_RIGHT, "RIGHTARROW"},   {SDL_SCANCODE_INSERT, "INS"},
    {SDL_SCANCODE_DELETE, "DEL"},         {SDL_SCANCODE_PAGEUP, "PGUP"},
    {SDL_SCANCODE_PAGEDOWN, "PGDN"},      {SDL_SCANCODE_SEMICOLON, "SEMICOLON"},
    {SDL_SCANCODE_KP_0, "KP_INS"},        {SDL_SCANCODE_KP_1, "KP_END"},
    {SDL_SCANCODE_KP_2, "KP_DOWNARROW"},  {SDL_SCANCODE_KP_3, "KP_PGDN"},
    {SDL_SCANCODE_KP_4, "KP_LEFTARROW"},  {SDL_SCANCODE_KP_5, "KP_5"},
    {SDL_SCANCODE_KP_6, "KP_RIGHTARROW"}, {SDL_SCANCODE_KP_7, "KP_HOME"},
    {SDL_SCANCODE_KP_8, "KP_UPARROW"},    {SDL_SCANCODE_KP_9, "KP_PGUP"},
    {SDL_SCANCODE_KP_PERIOD, "KP_DEL"},   {SDL_SCANCODE_KP_ENTER, "KP_ENTER"},
    {SDL_SCANCODE_KP_DIVIDE, "KP_SLASH"}, {SDL_SCANCODE_KP_MULTIPLY, "KP_STAR"},
    {SDL_SCANCODE_KP_MINUS, "KP_MINUS"},  {SDL_SCANCODE_KP_PLUS, "KP_PLUS"},
});

std::string nameOfKey(SDL_Scancode key) {
    for (const auto& [code, name] : keyNames) {
        if (code == key) return name;
    }
    return SDL_GetScancodeName(key);
}

std::string nameOfButton(int button) {
    // SDL counts left, middle, right, and CoD4 left, right, middle.
    return fmt::format("MOUSE{}", button == SDL_BUTTON_RIGHT ? 2 : button == SDL_BUTTON_MIDDLE ? 3 : button);
}

// What only someone who types needs.
void translateTyping(const SDL_Event& event, std::vector<WindowEvent>& events) {
    if (event.type == SDL_TEXTINPUT) events.push_back({.kind = Kind::Text, .text = event.text.text});
    if (event.type != SDL_KEYDOWN) return;
    if (event.key.keysym.sym == SDLK_v && (event.key.keysym.mod & KMOD_CTRL) != 0) {
        char* clipboard = SDL_GetClipboardText();
        events.push_back({.kind = Kind::Text, .text = clipboard});
        SDL_free(clipboard);
    } else if (event.key.repeat != 0) {
        events.push_back({Kind::KeyRepeat, nameOfKey(event.key.keysym.scancode)});
    }
}

void translate(const SDL_Event& event, Vec2 pixelsPerPoint, std::vector<WindowEvent>& events) {
    switch (event.type) {
    case SDL_KEYDOWN:
        if (event.key.repeat == 0) events.push_back({Kind::KeyDown, nameOfKey(event.key.keysym.scancode)});
        break;
    case SDL_KEYUP: events.push_back({Kind::KeyUp, nameOfKey(event.key.keysym.scancode)}); break;
    case SDL_MOUSEBUTTONDOWN: events.push_back({Kind::KeyDown, nameOfButton(event.button.button)}); break;
    case SDL_MOUSEBUTTONUP: events.push_back({Kind::KeyUp, nameOfButton(event.button.button)}); break;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y == 0) break;
        for (const Kind kind : {Kind::KeyDown, Kind::KeyUp})
            events.push_back({kind, event.wheel.y > 0 ? "MWHEELUP" : "MWHEELDOWN"});
        break;
    case SDL_MOUSEMOTION:
        events.push_back({.kind = Kind::MouseMoved,
                          .motion = {event.motion.xrel, event.motion.yrel},
                          .position = Vec2{event.motion.x, event.motion.y} * pixelsPerPoint});
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events.push_back({Kind::FocusLost});
        break;
    case SDL_QUIT: events.push_back({Kind::Closed}); break;
    default: break;
    }
}

// Without a display SDL falls back on drivers that show nothing.
bool hasDisplay() {
    const char* name = SDL_GetCurrentVideoDriver();
    const std::string_view driver = name != nullptr ? name : "dummy";
    return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

[[noreturn]] void giveUp(const std::string& message) {
    SDL_Quit();
    base::fail("{}", message);
}

}  // namespace

Window::Window(int width, int height) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !hasDisplay())
        giveUp("cannot open a window: there is no display (--headless runs without one)");
    if (SDL_Vulkan_LoadLibrary(nullptr) != 0)
        giveUp(fmt::format("Vulkan is not available; install your graphics card's Vulkan driver ({})",
                           SDL_GetError()));
    window_ = SDL_CreateWindow(
        "OpenIW3", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
        SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window_ == nullptr) giveUp(fmt::format("cannot open a window: {}", SDL_GetError()));
    SDL_StopTextInput();
}

Window::~Window() {
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

render::WindowLink Window::link() const {
    std::array<const char*, 16> names{};
    unsigned count = names.size();
    if (SDL_Vulkan_GetInstanceExtensions(window_, &count, names.data()) != SDL_TRUE)
        base::fail("Vulkan cannot draw in a window: {}", SDL_GetError());
    return {{names.begin(), names.begin() + count}, [window = window_](void* instance) {
                VkSurfaceKHR surface{};
                SDL_Vulkan_CreateSurface(window, static_cast<VkInstance>(instance), &surface);
                return std::bit_cast<uint64_t>(surface);
            }};
}

void Window::show(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
    SDL_ShowWindow(window_);
    SDL_RaiseWindow(window_);
}

void Window::setMode(const WindowMode& mode) {
    if (mode == mode_) return;
    if (std::exchange(mode_, mode).fullscreen) {
        // Not every window manager gives the old size back.
        SDL_SetWindowFullscreen(window_, 0);
        SDL_SetWindowSize(window_, windowed_.width, windowed_.height);
    } else {
        SDL_GetWindowSize(window_, &windowed_.width, &windowed_.height);
    }
    SDL_SetWindowBordered(window_, mode.borderless ? SDL_FALSE : SDL_TRUE);
    if (!mode.fullscreen) return;
    // The screen may have no mode that is large enough.
    if (!mode.exclusive || SDL_SetWindowFullscreen(window_, SDL_WINDOW_FULLSCREEN) != 0)
        SDL_SetWindowFullscreen(window_, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::resize(int width, int height) {
    SDL_SetWindowSize(window_, width, height);
}

void Window::captureMouse(bool capture) {
    if (capture == captured_) return;
    captured_ = capture;
    SDL_SetRelativeMouseMode(capture ? SDL_TRUE : SDL_FALSE);
}

void Window::setTyping(bool typing) {
    if (typing == typing_) return;
    typing_ = typing;
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

size_t Window::ask(const std::string& text, const std::vector<std::string>& answers) const {
    std::vector<SDL_MessageBoxButtonData> buttons;
    buttons.reserve(answers.size());
    for (const std::string& answer : answers)
        buttons.push_back({.flags = 0, .buttonid = static_cast<int>(buttons.size()), .text = answer.c_str()});
    buttons.front().flags |= SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT;
    buttons.back().flags |= SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT;
    const SDL_MessageBoxData box{.flags = SDL_MESSAGEBOX_WARNING | SDL_MESSAGEBOX_BUTTONS_LEFT_TO_RIGHT,
                                 .window = nullptr,
                                 .title = SDL_GetWindowTitle(window_),
                                 .message = text.c_str(),
                                 .numbuttons = static_cast<int>(buttons.size()),
                                 .buttons = buttons.data()};
    int chosen = -1;
    const bool answered = SDL_ShowMessageBox(&box, &chosen) == 0 && chosen >= 0;
    return answered ? static_cast<size_t>(chosen) : answers.size() - 1;
}

render::Viewport Window::area() const {
    render::Viewport area;
    if ((SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) == 0)
        SDL_Vulkan_GetDrawableSize(window_, &area.width, &area.height);
    return area;
}

std::vector<WindowEvent> Window::poll() {
    glm::ivec2 points{1};
    SDL_GetWindowSize(window_, &points.x, &points.y);
    const render::Viewport pixels = area();
    const Vec2 pixelsPerPoint = Vec2{pixels.width, pixels.height} / glm::max(Vec2{points}, Vec2{1});

    std::vector<WindowEvent> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        translate(event, pixelsPerPoint, events);
        if (typing_) translateTyping(event, events);
    }
    return events;
}

}  // namespace oiw::client
