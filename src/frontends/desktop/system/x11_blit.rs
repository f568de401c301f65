//! Sends changed pixels straight to an X server, through memory that both share.
//!
//! Where OpenGL runs on the processor, it redraws and copies the whole window for the least change.

use std::ffi::CStr;

use macroquad::miniquad::gl::glGetString;
use memmap2::MmapMut;
use x11rb::connection::Connection;
use x11rb::protocol::shm::{ConnectionExt as _, Seg};
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, Gcontext, ImageFormat, ImageOrder, Window};
use x11rb::rust_connection::RustConnection;

use crate::render::{Patch, in_bands};

const GL_RENDERER: u32 = 0x1f01;

pub struct X11Blit {
    connection: RustConnection,
    window: Window,
    gc: Gcontext,
    depth: u8,
    shared: Option<(Seg, MmapMut)>,
}

fn has_no_graphics_card() -> bool {
    // SAFETY: macroquad's context is current on this thread, and the name is null or ends with a zero.
    let name =
        unsafe { glGetString(GL_RENDERER).as_ref().map(|start| CStr::from_ptr(std::ptr::from_ref(start).cast())) };
    name.is_some_and(|name| ["llvmpipe", "softpipe"].iter().any(|driver| name.to_string_lossy().contains(driver)))
}

/// macroquad does not say which window is its own. All the ids of one client start with the same bits.
fn window_of_the_owner(connection: &RustConnection, root: Window, owned: u32) -> Option<Window> {
    let owner = |id: u32| id & !connection.setup().resource_id_mask;
    let mut level = vec![root];
    while !level.is_empty() {
        let asked: Vec<_> = level.iter().filter_map(|window| connection.query_tree(*window).ok()).collect();
        level = asked.into_iter().filter_map(|tree| tree.reply().ok()).flat_map(|tree| tree.children).collect();
        if let Some(own) = level.iter().find(|window| owner(**window) == owner(owned)) {
            return Some(*own);
        }
    }
    None
}

impl X11Blit {
    /// Returns None with a graphics card, or on a screen whose pixels are not four bytes that start with blue.
    pub fn open(drawable: u32) -> Option<X11Blit> {
        if !has_no_graphics_card() {
            return None;
        }
        let (connection, screen) = x11rb::connect(None).ok()?;
        let setup = connection.setup();
        let screen = setup.roots.get(screen)?;
        let window = window_of_the_owner(&connection, screen.root, drawable)?;
        let visual = connection.get_window_attributes(window).ok()?.reply().ok()?.visual;
        let depth = screen.allowed_depths.iter().find(|depth| {
            depth.visuals.iter().any(|own| (own.visual_id, own.red_mask, own.blue_mask) == (visual, 0xff_0000, 0xff))
        });
        let depth = depth?.depth;
        let has_four_bytes =
            setup.pixmap_formats.iter().any(|format| (format.depth, format.bits_per_pixel) == (depth, 32));
        if setup.image_byte_order != ImageOrder::LSB_FIRST || !has_four_bytes {
            return None;
        }
        let gc = connection.generate_id().ok()?;
        connection.create_gc(gc, window, &CreateGCAux::new()).ok()?.check().ok()?;
        let mut blit = X11Blit { connection, window, gc, depth, shared: None };
        blit.share(1)?;
        Some(blit)
    }

    /// Makes sure of that many bytes. It fails where the server is on another computer.
    fn share(&mut self, bytes: usize) -> Option<()> {
        if let Some((segment, _)) = self.shared.take_if(|(_, memory)| memory.len() < bytes) {
            self.connection.shm_detach(segment).ok()?.ignore_error();
        }
        if self.shared.is_none() {
            let segment = self.connection.generate_id().ok()?;
            let made = self.connection.shm_create_segment(segment, bytes.try_into().ok()?, false).ok()?.reply().ok()?;
            // SAFETY: the server only reads this memory, and has done so by the time that `show` returns.
            self.shared = Some((segment, unsafe { MmapMut::map_mut(&made.shm_fd) }.ok()?));
        }
        Some(())
    }

    /// Returns once the server has them all, so that frames never pile up there.
    pub fn show(&mut self, patches: Vec<Patch>) -> Option<()> {
        self.share(patches.iter().map(|patch| 4 * patch.pixels.len()).sum())?;
        let X11Blit { connection, window, gc, depth, shared } = self;
        let (segment, memory) = shared.as_mut()?;
        let mut offset = 0;
        for Patch { area, pixels } in patches {
            let mut sent = Patch { area, pixels: &mut memory[offset..].as_chunks_mut().0[..pixels.len()] };
            in_bands(&mut sent, |band| {
                let start = (band.area.y() - area.y()) as usize * area.width() as usize;
                copy_with_blue_first(&pixels[start..], band.pixels);
            });
            let (width, height) = (area.width() as u16, area.height() as u16);
            let (x, y) = (area.x() as i16, area.y() as i16);
            let (format, start) = (ImageFormat::Z_PIXMAP.into(), offset as u32);
            let put = connection.shm_put_image(
                *window, *gc, width, height, 0, 0, width, height, x, y, *depth, format, false, *segment, start,
            );
            put.ok()?.ignore_error();
            offset += 4 * pixels.len();
        }
        // Every client is sent some events, such as a change of keyboard layout.
        while self.connection.poll_for_event().ok()?.is_some() {}
        self.connection.get_input_focus().ok()?.reply().ok().map(drop)
    }
}

fn copy_with_blue_first(source: &[[u8; 4]], copy: &mut [[u8; 4]]) {
    for (pixel, copied) in source.iter().zip(copy) {
        let whole = u32::from_le_bytes(*pixel);
        *copied = ((whole & 0xff00_ff00) | (whole & 0x00ff_00ff).rotate_left(16)).to_le_bytes();
    }
}
