#include "platform/headless.h"

#include "core/memory.h"

#include <epoxy/egl.h>

enum { MOST_DEVICES = 16 };

struct EggsHeadlessGl {
    EGLDisplay display;
    EGLContext context;
};

static bool has_client_extension(const char *name) {
    const char *extensions = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    return extensions && epoxy_extension_in_string(extensions, name);
}

/* A display is shared by the whole process, so it is never terminated: that would take other
 * contexts with it. */
static bool try_display(EggsHeadlessGl *gl, EGLDisplay display) {
    static const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                        3,
                                        EGL_CONTEXT_MINOR_VERSION,
                                        3,
                                        EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                        EGL_NONE};
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) ||
        !eglBindAPI(EGL_OPENGL_API)) {
        return false;
    }
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context == EGL_NO_CONTEXT) {
        return false;
    }
    if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglDestroyContext(display, context);
        return false;
    }
    gl->display = display;
    gl->context = context;
    return true;
}

static bool try_surfaceless(EggsHeadlessGl *gl) {
    return has_client_extension("EGL_MESA_platform_surfaceless") &&
           try_display(gl, eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA,
                                                    EGL_DEFAULT_DISPLAY, NULL));
}

/* NVIDIA's older drivers have no surfaceless platform. */
static bool try_devices(EggsHeadlessGl *gl) {
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (!has_client_extension("EGL_EXT_platform_device") ||
        !eglQueryDevicesEXT(MOST_DEVICES, devices, &count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (try_display(gl, eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL))) {
            return true;
        }
    }
    return false;
}

EggsHeadlessGl *eggs_headless_gl_create(EggsError *error) {
    if (!epoxy_has_egl() || !has_client_extension("EGL_EXT_platform_base")) {
        eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0,
                       "no OpenGL 3.3: drawing without a window needs an EGL driver, and none is "
                       "installed (on Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)");
        return NULL;
    }
    EggsHeadlessGl gl = {0};
    if (!try_surfaceless(&gl) && !try_devices(&gl)) {
        eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0,
                       "no OpenGL 3.3: no EGL driver here gives a core context of that version");
        return NULL;
    }
    return eggs_copy(&gl, 1, sizeof gl);
}

void eggs_headless_gl_destroy(EggsHeadlessGl *gl) {
    if (!gl) {
        return;
    }
    if (eglGetCurrentContext() == gl->context) {
        eglMakeCurrent(gl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    eglDestroyContext(gl->display, gl->context);
    eggs_free(gl);
}

void eggs_headless_gl_make_current(EggsHeadlessGl *gl) {
    eglBindAPI(EGL_OPENGL_API);
    eglMakeCurrent(gl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, gl->context);
}
